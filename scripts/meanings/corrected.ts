// Lays what is written over what the sources propose, and takes out what is rude.
import type { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { ENGLISH } from "../../src/engine/meanings/table-names.ts";
import { DROP_ACCENTS, fold } from "../../src/languages/fold.ts";
import { backChecker } from "./back-check.ts";
import { type Concept, Concepts } from "./concepts.ts";
import { Lexicon } from "./lexicon.ts";
import { EVERY_FAMILY, type Proposed } from "./terms.ts";
import type { Proposals } from "./vote/proposals.ts";
import { readConcepts, readCorrections, readReadings, readRude } from "./written.ts";

export interface CorrectedLanguage {
  readonly lexicon: Lexicon;
  /** A concept's words in this language that are fit to show. */
  wordsFor(concept: Concept): readonly Proposed<string>[];
}

export function corrected(proposals: Proposals, dictionaries: ReadonlyMap<string, Dictionary>) {
  const langs = [...dictionaries.keys()];
  const rows = readConcepts();
  const concepts = new Concepts(proposals.concepts, rows);
  const corrections = readCorrections(langs).map((each) => ({ ...each, concept: concepts.correct(each) }));
  const readings = new Map(langs.map((lang) => [lang, readReadings(lang)]));
  const named = [...readings.values()]
    .flat()
    .flatMap(({ part = "", concepts: names = [] }) => names.map((name) => concepts.named(name, part)));
  /** Those that are written, or that a written word has. */
  const written = [
    ...rows.flatMap((row) => concepts.ofRow(row)),
    ...corrections.map(({ concept }) => concept),
    ...named,
  ];

  const isOffensive = (lang: string, text: string) =>
    text.split(/[ '’-]/).some((word) => dictionaries.get(lang)?.lookup(word)?.offensive);
  const rude = readRude();
  const verdicts = new Map<string, boolean>();
  const isUnprintable = ({ english }: Concept) =>
    verdicts.get(english) ?? verdicts.set(english, isOffensive(ENGLISH, english)).get(english);
  const isRude = (concept: Concept) => rude.has(concept.english) || isUnprintable(concept);

  /** A vote gives no word a rude meaning unless the two look alike, and no harmless concept a word that has one. */
  function languageOf(lang: string): CorrectedLanguage {
    const lexicon = new Lexicon(lang, proposals.lemmas[lang] ?? [], concepts);
    lexicon.takeRows(rows);
    for (const { concept, cells } of corrections) {
      lexicon.offer(lang === ENGLISH ? [concept.english] : (cells.get(lang) ?? []), concept);
    }
    lexicon.takeReadings(readings.get(lang) ?? []);

    const rudeWords = new Set<string>();
    for (const entry of lexicon.all()) {
      const [own] = lang === ENGLISH && !entry.isWritten ? concepts.sensesOf(entry.text, entry.part) : [];
      if (own) entry.meanings = [[own, EVERY_FAMILY]];
      if (!entry.meanings.some(([concept]) => isRude(concept))) continue;
      if (!entry.isWritten && entry.meanings[0] && isRude(entry.meanings[0][0])) rudeWords.add(entry.part + entry.text);
      const isDeserved = (concept: Concept) => entry.isWritten || looksLike(entry.text, concept.english);
      entry.meanings = entry.meanings.filter(([each]) => !isRude(each) || (!isUnprintable(each) && isDeserved(each)));
    }
    const checked = backChecker(lexicon);
    const wordsFor = (concept: Concept) => {
      if (isUnprintable(concept)) return [];
      const isWritten = concept.written.has(lang);
      const isHarmless = (text: string) =>
        isWritten || rude.has(concept.english) || !rudeWords.has(concept.part + text);
      const words = isWritten ? (concept.words[lang] ?? []) : checked(concept);
      return words.filter(([text]) => isHarmless(text) && !isOffensive(lang, text));
    };
    return { lexicon, wordsFor };
  }

  return { concepts, written, languageOf };
}

export function looksLike(text: string, english: string): boolean {
  const start = (word: string) => fold(word, DROP_ACCENTS).replace("ks", "x").replace("k", "c").slice(0, 4);
  return start(text).startsWith(start(english));
}
