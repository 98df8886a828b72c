// The steps from the sources to what a language's tables are made of. The slow ones are kept in build/meanings.
import type { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { letterOf } from "../../src/engine/meanings/letters.ts";
import { ENGLISH } from "../../src/engine/meanings/table-names.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { readCommitted } from "../words/committed.ts";
import { type Analysis, analysesOf, tagsOf } from "./analyses.ts";
import { articleFinder } from "./articles.ts";
import { corrected } from "./corrected.ts";
import { formOf } from "./grammar.ts";
import type { LanguageData } from "./language-tables.ts";
import type { Lexicon } from "./lexicon.ts";
import { pictureFinder } from "./pictures.ts";
import type { Meaning } from "./senses/english.ts";
import { sensesOf } from "./senses/tables.ts";
import { kept } from "./sources/source.ts";
import { lemmasBeyond, vocabularyOf } from "./vocabulary.ts";
import { propose } from "./vote/proposals.ts";
import { rankConcepts } from "./vote/ranking.ts";

export function startDerivation() {
  const dictionaries = new Map(LANGUAGES.map(({ code }) => [code, readCommitted(code)]));
  const proposals = kept("proposals", () => propose(dictionaries));
  const { concepts, written, languageOf } = corrected(proposals, dictionaries);
  const proposed = kept("ranking", () => rankConcepts(proposals)).map((place) => concepts.proposedAt(place));
  /** The concepts that a reader needs, the most needed first. */
  const ranked = [...new Set([...written, ...proposed])];
  const english = dictionaries.get(ENGLISH) as Dictionary;
  let senses: Map<string, Meaning> | undefined;
  const englishSenses = () => {
    senses ??= sensesOf(english);
    return senses;
  };

  function languageData(lexicon: Lexicon): LanguageData {
    const { lang } = lexicon;
    const dictionary = dictionaries.get(lang) as Dictionary;
    const likely = vocabularyOf(lang, dictionary);
    const vocabulary = [...likely, ...lemmasBeyond(likely, lexicon, dictionary)];
    const spellings = vocabulary.flatMap((wanted) => wanted.spellings);
    const tagged = tagsOf(spellings, lexicon);
    const analyses = analysesOf(spellings, tagged, lexicon);
    for (const spelling of lang === ENGLISH ? spellings : []) {
      const readings = readingsOfSenses(spelling, englishSenses().get(spelling), analyses.get(spelling), lexicon);
      if (readings.length > 0) analyses.set(spelling, readings);
    }
    return {
      lang,
      vocabulary,
      analyses,
      concepts,
      articleOf: articleFinder(lang, tagged),
      pictureOf: pictureFinder(lang),
    };
  }

  return { langs: [...dictionaries.keys()], concepts, ranked, languageOf, english, englishSenses, languageData };
}

/** An English word's readings are those of its senses, which WordNet has counted. */
function readingsOfSenses(spelling: string, meaning: Meaning | undefined, known: Analysis[] = [], lexicon: Lexicon) {
  if (!meaning || lexicon.pinsOf(spelling)) return [];
  const readings = meaning.senses.flatMap(({ partOfSpeech }, at) => {
    const [lemma = "", part] = [meaning.lemmas[at], letterOf(partOfSpeech)];
    const entry = lexicon.find(lemma, part);
    if (!entry) return [];
    const form = known.find((each) => each.entry === entry)?.form ?? formOf(ENGLISH, spelling, { lemma, part }, []);
    const reading: Analysis = {
      spelling,
      lemma,
      part: entry.part,
      entry,
      form,
      family: "gpl",
      isPinned: false,
      share: 0.2,
    };
    return [[entry, reading] as const];
  });
  return [...new Map(readings).values()].map((reading, place) => (place === 0 ? { ...reading, share: 1 } : reading));
}
