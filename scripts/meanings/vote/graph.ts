// All the bilingual dictionaries as one graph, whose nodes are words.
import { grouped } from "../grouped.ts";
import { zipfOfPhrase } from "../sources/frequencies.ts";
import type { Link, Source } from "../sources/source.ts";
import { SYNSETS } from "../sources/wordnets.ts";
import { bitsOf, kindOf } from "../terms.ts";

/** A dictionary says less about its right side than about its left. */
const BACKWARD = 0.7;

/** Added to the sum of a word's weights, so that a single weak link is not taken for certain. */
const DOUBT = 0.5;

/** Of the words for one sense, those up to this frequent are preferred. */
const SYNSET_ZIPF = 5;

const MAX_NEIGHBOURS = 4;
const MAX_LINKS = 2 ** 24;

/** A lemma with one kind of part of speech. */
export interface Word {
  readonly lang: string;
  readonly text: string;
  readonly lowerCase: string;
  /** A letter of `PART_LETTERS`. */
  readonly part: string;
  readonly zipf: number;
  /** The sum of its links' weights: how well the sources know it. */
  support: number;
  /** The newest of its links, or -1. */
  lastLink: number;
  // These are asked for millions of times, so each is kept here once it is known.
  neighbours: Neighbours | undefined;
  isFit: boolean | undefined;
}

interface Neighbours {
  /** The best translations into each language. One language's weights add up to less than 1. */
  readonly byLang: Readonly<Record<string, readonly Choice[] | undefined>>;
  /** Those of every language, the strongest first. */
  readonly all: readonly Choice[];
}

export interface Choice {
  readonly word: Word;
  weight: number;
  /** A bit for each of `FAMILIES` that has a source of the word. */
  families: number;
}

export class Graph {
  readonly #words = new Map<string, Map<string, Word[]>>();
  // Millions of links, in columns to save memory. Those of one word form a chain.
  readonly #targets: Word[] = [];
  readonly #weights = new Float32Array(MAX_LINKS);
  readonly #families = new Uint8Array(MAX_LINKS);
  readonly #earlier = new Int32Array(MAX_LINKS);

  constructor(sources: readonly Source[]) {
    // Links without a part of speech go last, and take those that the others gave their words.
    const untagged = sources.map((source) => {
      const byTag = grouped(source.links(), ([, , part]) => part !== "");
      this.#addLinks(source, byTag.get(true) ?? []);
      return [source, byTag.get(false) ?? []] as const;
    });
    for (const [source, links] of untagged) this.#addLinks(source, links);
  }

  spelled(lang: string, text: string): readonly Word[] {
    return this.#words.get(lang)?.get(text) ?? [];
  }

  wordsOf(lang: string): Word[] {
    return [...(this.#words.get(lang)?.values() ?? [])].flat();
  }

  find(lang: string, text: string, part: string): Word | undefined {
    return this.spelled(lang, text).find((word) => word.part === part || kindOf(word.part) === kindOf(part));
  }

  add(lang: string, text: string, part: string): Word {
    const found = this.find(lang, text, part);
    if (found) return found;
    const word: Word = {
      lang,
      text,
      lowerCase: text.toLowerCase(),
      part,
      zipf: lang === SYNSETS ? SYNSET_ZIPF : zipfOfPhrase(lang, text),
      support: 0,
      lastLink: -1,
      neighbours: undefined,
      isFit: undefined,
    };
    const words = this.#words.get(lang) ?? new Map<string, Word[]>();
    this.#words.set(lang, words.set(text, this.spelled(lang, text).concat(word)));
    return word;
  }

  neighboursOf(word: Word): Neighbours {
    if (word.neighbours) return word.neighbours;
    const votes = new Votes();
    for (let link = word.lastLink; link >= 0; link = this.#earlier[link] ?? -1) {
      votes.add(this.#targets[link] ?? word, this.#weights[link] ?? 0, this.#families[link] ?? 0);
    }
    const ranked = votes.ranked((other) => likeness(word, other));
    const byLang: Record<string, Choice[]> = {};
    for (const [lang, choices] of grouped(ranked, (choice) => choice.word.lang)) {
      byLang[lang] = shares(choices.slice(0, MAX_NEIGHBOURS), DOUBT);
    }
    const all = Object.values(byLang).flat();
    word.neighbours = { byLang, all: all.sort((a, b) => b.weight - a.weight) };
    return word.neighbours;
  }

  #addLinks({ from, into, families }: Source, links: readonly Link[]): void {
    const bits = bitsOf(families);
    for (const [left, right, part, weight] of links) {
      for (const each of part ? [part] : sharedParts(this.spelled(from, left), this.spelled(into, right))) {
        const word = this.add(from, left, each);
        const translation = this.add(into, right, each);
        this.#link(word, translation, weight, bits);
        this.#link(translation, word, weight * BACKWARD, bits);
      }
    }
  }

  #link(word: Word, target: Word, weight: number, families: number): void {
    const link = this.#targets.push(target) - 1;
    this.#weights[link] = weight;
    this.#families[link] = families;
    this.#earlier[link] = word.lastLink;
    word.lastLink = link;
    if (target.lang !== SYNSETS) word.support += weight;
  }
}

function sharedParts(left: readonly Word[], right: readonly Word[]): string[] {
  const usual = (words: readonly Word[]) => {
    const most = Math.max(...words.map(({ support }) => support));
    return words.filter(({ support }) => support >= most / 6).map(({ part }) => part);
  };
  const [ours, theirs] = [usual(left), usual(right)];
  const shared = ours.filter((part) => theirs.map(kindOf).includes(kindOf(part)));
  return [shared, ours, theirs].find(({ length }) => length > 0)?.slice(0, 2) ?? ["n"];
}

/** A word and its usual translation are about as frequent as each other. */
export function likeness(word: Word, translation: Word): number {
  const gap = word.zipf - translation.zipf;
  return 10 ** (gap > -1.2 ? -0.3 * Math.max(gap, gap / 4) : 0.09 + 0.1 * (gap + 1.2));
}

export function shares(choices: readonly Choice[], doubt: number): Choice[] {
  const total = choices.reduce((sum, { weight }) => sum + weight, doubt);
  return choices.map(({ word, weight, families }) => ({ word, weight: weight / total, families }));
}

export class Votes {
  readonly #choices = new Map<Word, Choice>();

  add(word: Word, weight: number, families: number): void {
    const choice = this.#choices.get(word);
    if (!choice) return void this.#choices.set(word, { word, weight, families });
    choice.weight += weight;
    choice.families |= families;
  }

  /** Adds choices that were reached by a link of this weight. */
  count(choices: readonly Choice[] | undefined, weight: number): void {
    for (const choice of choices ?? []) this.add(choice.word, choice.weight * weight, choice.families);
  }

  /** The heaviest first, after each weight is multiplied by `leaning`. */
  ranked(leaning: (word: Word) => number): Choice[] {
    const choices = [...this.#choices.values()];
    for (const choice of choices) choice.weight *= leaning(choice.word);
    return choices.sort((a, b) => b.weight - a.weight);
  }
}
