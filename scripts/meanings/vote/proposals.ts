// What the sources propose: concepts with their words, and each lemma's concepts. This is the slow step. Nothing that
// is written goes into it, so it is kept from one correction to the next.
import type { Dictionary } from "../../../src/engine/lexicon/dictionary.ts";
import { ENGLISH } from "../../../src/engine/meanings/table-names.ts";
import { grouped } from "../grouped.ts";
import { pictureSource } from "../pictures.ts";
import { SOURCES } from "../sources/index.ts";
import type { Proposed } from "../terms.ts";
import { type Choice, Graph, type Word } from "./graph.ts";
import { sensesOf } from "./senses.ts";
import { Translator } from "./translator.ts";

/** Without it, a word that no word list has is taken for a slip or a name. */
const MIN_UNLISTED_ZIPF = 3;

/** A further choice needs this share of the first one's votes. */
const MIN_SHARE = { english: 0.4, word: 0.55 };
const MAX_CHOICES = 3;

export interface Proposals {
  /** An English word's own sense comes before its others. */
  readonly concepts: readonly (readonly [english: string, part: string, words: Record<string, Proposed<string>[]>])[];
  /** By language. A lemma's concepts are given by their places, the best first. */
  readonly lemmas: Record<string, (readonly [text: string, part: string, support: number, Proposed<number>[]])[]>;
}

export function propose(dictionaries: ReadonlyMap<string, Dictionary>): Proposals {
  const others = [...dictionaries.keys()].filter((lang) => lang !== ENGLISH);
  const graph = new Graph([...SOURCES, ...others.map(pictureSource)]);
  const isListed = ({ lang, text }: Word) => text.split(/[ '’-]/).every((word) => dictionaries.get(lang)?.has(word));
  const isFit = (word: Word) => isListed(word) || word.zipf >= (/[ '’-]/.test(word.text) ? 1 : MIN_UNLISTED_ZIPF);
  const translator = new Translator(graph, isFit);

  const lemmas = others.flatMap((lang) => graph.wordsOf(lang).filter((word) => isLemma(word) && isFit(word)));
  const english = new Map(lemmas.map((word) => [word, strongest(translator.intoEnglish(word), MIN_SHARE.english)]));
  const memberships = [...english].flatMap(([word, choices]) =>
    choices.map((choice, place) => ({ english: choice.word, word, share: choice.weight, isFirst: place === 0 })),
  );
  const byEnglish = grouped(memberships, (member) => member.english);

  const concepts: Proposals["concepts"][number][] = [];
  const places = new Map<Word, Map<Word, number>>();
  const englishWords = graph.wordsOf(ENGLISH).filter((word) => byEnglish.has(word) || (isLemma(word) && isFit(word)));
  for (const word of englishWords) {
    const own = new Map<Word, number>();
    places.set(word, own);
    for (const { members, words } of sensesOf(word, byEnglish.get(word) ?? [], translator)) {
      for (const member of members) own.set(member.word, concepts.length);
      const cells = Array.from(words, ([lang, choices]) => [
        lang,
        strongest(choices, MIN_SHARE.word).map((choice) => [choice.word.text, choice.families]),
      ]);
      concepts.push([word.text, word.part, Object.fromEntries(cells)]);
    }
  }

  const rowOf = (word: Word) => {
    const choices = english.get(word) ?? [];
    const proposed = choices.map((choice) => [places.get(choice.word)?.get(word) ?? 0, choice.families] as const);
    return [word.text, word.part, Math.round(word.support * 100) / 100, proposed] as const;
  };
  const byLang = grouped([...lemmas, ...englishWords], ({ lang }) => lang);
  return { concepts, lemmas: Object.fromEntries(Array.from(byLang, ([lang, words]) => [lang, words.map(rowOf)])) };
}

/** One word, or a verb with its pronoun. */
const isLemma = ({ text, part }: Word) => !text.includes(" ") || (part === "v" && REFLEXIVE.test(text));

const REFLEXIVE = /^(se|sich|zich) \S+$|^\S+ (się|se|si)$/;

/** Of those that some source's licence lets us use. */
function strongest(choices: readonly Choice[], minShare: number): Choice[] {
  const usable = choices.filter(({ families }) => families !== 0);
  return usable.filter(({ weight }) => weight >= (usable[0]?.weight ?? 0) * minShare).slice(0, MAX_CHOICES);
}
