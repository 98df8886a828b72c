// Lets the dictionaries vote. The usual sense of a word is the one that most of them lead to, directly or through a
// third language.
import { ENGLISH, FAMILIES, type Family } from "../../src/engine/meanings/table-names.ts";
import { type Choice, EVERY_FAMILY, type Graph, likeness, shares, Votes, type Word } from "./graph.ts";
import type { Written } from "./written.ts";

const MAX_TRANSLATIONS = 3;
const MAX_CHOICES = 6;

/** What a vote counts for, against one through a third language. */
const DIRECT = 2;
const THROUGH_ENGLISH = 1.6;

const MAX_PIVOTS = 4;

/** A choice with this share of the near votes needs no far ones. */
const CLEAR = 0.25;

/** A further translation needs this share of the first one's votes. */
const MIN_SHARE = 0.4;

export interface Translations {
  readonly words: readonly string[];
  /** The family whose sources alone give every one of the words. */
  readonly family: Family;
}

export class Translator {
  readonly #graph: Graph;
  readonly #written: Written;
  readonly #isFit: (word: Word) => boolean;
  readonly #near = remembering((word, into) => this.#vote(word, into, new Votes()));
  readonly #choices = remembering((word, into) => this.#vote(word, into, this.#farVotes(word, into)));

  /** `isFit` says whether a word may be shown as a translation. */
  constructor(graph: Graph, written: Written, isFit: (word: Word) => boolean) {
    this.#graph = graph;
    this.#written = written;
    const verdicts = new Map<Word, boolean>();
    this.#isFit = (word) => verdicts.get(word) ?? verdicts.set(word, isFit(word)).get(word) === true;
  }

  hasEnglish(word: Word): boolean {
    return this.#choices(word, ENGLISH).some(({ families }) => families !== 0);
  }

  translate(word: Word, into: string): Translations | undefined {
    // Only choices to and from English are asked for twice, and worth their memory.
    const all =
      word.lang === ENGLISH || into === ENGLISH
        ? this.#choices(word, into)
        : this.#vote(word, into, this.#farVotes(word, into));
    const choices = all.filter(({ families }) => families !== 0);
    const [best] = choices;
    if (!best) return undefined;
    const good = choices.filter(
      (choice, place) =>
        choice.weight >= best.weight * MIN_SHARE &&
        !choices.slice(0, place).some((earlier) => isVariant(earlier.word.text, choice.word.text)),
    );
    const offers = FAMILIES.flatMap((family, bit) => {
      const own = good.filter(({ families }) => families & (1 << bit)).slice(0, MAX_TRANSLATIONS);
      return own[0] === best ? [{ family, words: own.map((choice) => choice.word.text) }] : [];
    });
    return offers.sort((a, b) => b.words.length - a.words.length)[0];
  }

  /** To and from English, what the word's closest neighbours mean. Between other languages, what its English means. */
  #farVotes(word: Word, into: string): Votes {
    const votes = new Votes();
    if (into !== ENGLISH && word.lang !== ENGLISH) {
      const trust = THROUGH_ENGLISH * (this.#written.translations(word, ENGLISH) ? 3 : 1);
      for (const pivot of this.#choices(word, ENGLISH).slice(0, 3))
        votes.count(this.#choices(pivot.word, into), trust * pivot.weight, pivot.families);
    } else if (into === ENGLISH || (this.#near(word, into)[0]?.weight ?? 0) < CLEAR) {
      const others = this.#graph.neighboursOf(word).closest.filter((pivot) => pivot.word.lang !== into);
      const closest = others.slice(0, MAX_PIVOTS);
      for (const pivot of closest) votes.count(this.#near(pivot.word, into), 0.6 * pivot.weight, pivot.families);
    }
    return votes;
  }

  #vote(word: Word, into: string, votes: Votes): Choice[] {
    const written = this.#written.translations(word, into);
    if (written) {
      const words = written.map((text) => this.#graph.add(into, text, word.part));
      return shares(
        words.map((each, place) => ({ word: each, weight: place ? 0.45 : 1, families: EVERY_FAMILY })),
        0,
      );
    }
    const { byLang, closest } = this.#graph.neighboursOf(word);
    votes.count(byLang[into], DIRECT, EVERY_FAMILY);
    for (const pivot of closest)
      votes.count(this.#graph.neighboursOf(pivot.word).byLang[into], pivot.weight, pivot.families);
    const ranked = votes.ranked((other) => Math.sqrt(likeness(word, other)) * leaningOf(word, other));
    const strong = ranked.slice(0, MAX_CHOICES).filter((choice) => this.#isFit(choice.word));
    return shares(word.lang === ENGLISH || into === ENGLISH ? strong : this.#checkedBack(word, strong), 0.3);
  }

  /** Between two other languages, a translation gains if it has the same English: that tells the lock from the castle. */
  #checkedBack(word: Word, choices: readonly Choice[]): Choice[] {
    const [english] = this.#choices(word, ENGLISH);
    const rivals = choices.filter(({ weight }) => weight > (choices[0]?.weight ?? 0) / 3);
    for (const rival of rivals.length > 1 ? rivals : []) {
      const place = this.#near(rival.word, ENGLISH).findIndex((choice) => choice.word === english?.word);
      if (place >= 0) rival.weight *= 1 + 1 / (1 + place);
    }
    return choices.toSorted((a, b) => b.weight - a.weight);
  }
}

function remembering(compute: (word: Word, into: string) => Choice[]) {
  const byLang = new Map<string, Map<Word, Choice[]>>();
  return (word: Word, into: string): Choice[] => {
    const known = byLang.get(into) ?? new Map<Word, Choice[]>();
    const choices = known.get(word) ?? compute(word, into);
    byLang.set(into, known.set(word, choices));
    return choices;
  };
}

/** Of two translations, the one that looks like the word is mostly the closer, and one word is better than a phrase. */
function leaningOf({ text }: Word, translation: Word): number {
  const [ours, theirs] = [text.toLowerCase(), translation.text.toLowerCase()];
  if (theirs.includes(" ")) return translation.part === "v" ? 0.9 : 0.7;
  if (ours === theirs) return 1.5;
  return ours.length > 4 && ours.slice(0, 4) === theirs.slice(0, 4) ? 1.25 : 1;
}

/** Whether the second says nothing new: colour and color, lavar and lavarse, north and due north. */
function isVariant(a: string, b: string): boolean {
  const core = (text: string) =>
    text
      .toLowerCase()
      .replace(/[ -]/g, "")
      .replaceAll("ou", "o")
      .replaceAll("z", "s")
      .replace(/(?<=r)se$|re$|er$/, "");
  return core(a) === core(b) || b.split(" ").includes(a);
}
