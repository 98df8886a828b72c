// Lets the dictionaries vote. The usual sense of a word is the one that most of them lead to, directly or through a
// third language.
import { ENGLISH } from "../../../src/engine/meanings/table-names.ts";
import { SYNSETS } from "../sources/wordnets.ts";
import { type Choice, type Graph, likeness, shares, Votes, type Word } from "./graph.ts";

const MAX_CHOICES = 4;
const MAX_PIVOTS = 14;
const MAX_FAR_PIVOTS = 4;

/** What a direct vote counts for, against one through a third language. */
const DIRECT = 2;

/** Added to the sum of a language's votes, so that a few are not taken for certain. */
const DOUBT = 0.3;

/** By language, the best translations. One language's weights add up to less than 1. */
export type Translations = Map<string, Choice[]>;

export class Translator {
  readonly #graph: Graph;
  readonly #isFit: (word: Word) => boolean;
  readonly #nearEnglish = new Map<Word, Choice[]>();

  /** `isFit` says whether a word may be shown as a translation. */
  constructor(graph: Graph, isFit: (word: Word) => boolean) {
    this.#graph = graph;
    this.#isFit = (word) => {
      word.isFit ??= isFit(word);
      return word.isFit;
    };
  }

  /** What the word means in English, and what its closest neighbours do. */
  intoEnglish(word: Word): Choice[] {
    const votes = new Votes();
    for (const pivot of this.#pivotsOf(word).slice(0, MAX_FAR_PIVOTS)) {
      const near = this.#nearEnglish.get(pivot.word) ?? this.#voteOnEnglish(pivot.word, new Votes());
      this.#nearEnglish.set(pivot.word, near);
      votes.count(near, 0.6 * pivot.weight);
    }
    return this.#voteOnEnglish(word, votes);
  }

  /** Never through English, whose homographs these translations must tell apart. */
  intoOthers(word: Word): Translations {
    const votes = new Votes();
    votes.count(this.#graph.neighboursOf(word).all, DIRECT);
    for (const pivot of this.#pivotsOf(word)) votes.count(this.#graph.neighboursOf(pivot.word).all, pivot.weight);
    const isOther = ({ lang }: Word) => lang !== word.lang && lang !== ENGLISH && lang !== SYNSETS;
    return byLanguage(votes.ranked((other) => (isOther(other) ? this.#leaning(word, other) : 0)));
  }

  /** The word as a choice in its own language, if it may be one. */
  itself(word: Word): Choice[] {
    const families = this.#graph.neighboursOf(word).all.reduce((bits, choice) => bits | choice.families, 0);
    return this.#isFit(word) ? [{ word, weight: 1, families }] : [];
  }

  #voteOnEnglish(word: Word, votes: Votes): Choice[] {
    votes.count(this.#graph.neighboursOf(word).byLang[ENGLISH], DIRECT);
    for (const pivot of this.#pivotsOf(word)) {
      votes.count(this.#graph.neighboursOf(pivot.word).byLang[ENGLISH], pivot.weight);
    }
    return byLanguage(votes.ranked((other) => this.#leaning(word, other))).get(ENGLISH) ?? [];
  }

  #pivotsOf(word: Word): Choice[] {
    const { all } = this.#graph.neighboursOf(word);
    return all.filter((pivot) => pivot.word.lang !== ENGLISH).slice(0, MAX_PIVOTS);
  }

  #leaning(word: Word, translation: Word): number {
    return this.#isFit(translation) ? Math.sqrt(likeness(word, translation)) * resemblance(word, translation) : 0;
  }
}

/** The choices must come the heaviest first. */
export function byLanguage(ranked: readonly Choice[]): Translations {
  const translations: Translations = new Map();
  for (const choice of ranked) {
    if (choice.weight === 0) break;
    const own = translations.get(choice.word.lang);
    if (!own) translations.set(choice.word.lang, [choice]);
    else if (own.length < MAX_CHOICES) own.push(choice);
  }
  for (const [lang, choices] of translations) translations.set(lang, shares(choices, DOUBT));
  return translations;
}

/** Of two translations, the one that looks like the word is mostly the closer, and one word is better than a phrase. */
function resemblance(word: Word, translation: Word): number {
  if (translation.text.includes(" ")) return translation.part === "v" ? 0.9 : 0.7;
  const [ours, theirs] = [word.lowerCase, translation.lowerCase];
  if (ours === theirs) return 1.5;
  return ours.length > 4 && theirs.startsWith(ours.slice(0, 4)) ? 1.25 : 1;
}
