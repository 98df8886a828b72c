// How likely each analysis of a spelling is.
import { grouped } from "./grouped.ts";
import type { Entry } from "./lexicon.ts";
import { zipfOf } from "./sources/frequencies.ts";
import { changeOf, kindOf, type Lemma } from "./terms.ts";

const ROUNDS = 5;

/** In doubt, a spelling is taken for a headword and not for a form of another, and for a word that is written. */
const TRUST = { headword: 1.5, written: 1.5, writtenHeadword: 3, pinned: 10 };

export interface Weighed extends Lemma {
  readonly spelling: string;
  /** None where the lemma has no translation. Then the part of speech may be empty too. */
  readonly entry: Entry | undefined;
  readonly isPinned: boolean;
  /** Of the occurrences of the spelling, in small or capital letters. */
  share: number;
}

/**
 * Shares each spelling's frequency among its analyses, by expectation and maximisation: a lemma is as frequent as the
 * shares of its forms add up to, and an ending takes the same part of any lemma's frequency. So porte is mostly a door,
 * since the other forms of porter cannot explain how frequent it is.
 */
export function weigh(lang: string, analyses: readonly Weighed[]): void {
  const items = analyses.flatMap((analysis) => {
    const { entry, spelling, lemma, part, isPinned } = analysis;
    if (!entry) return [];
    const trust =
      (entry.support + 0.1) ** 0.35 *
      (entry.isWritten ? TRUST.written : 1) *
      (isPinned ? TRUST.pinned : 1) *
      (lemma !== spelling ? 1 : entry.isWritten ? TRUST.writtenHeadword : TRUST.headword);
    const ending = kindOf(part) + changeOf(spelling, lemma);
    return { analysis, frequency: 10 ** zipfOf(lang, spelling), trust, ending, mass: 1, rate: 1 };
  });
  const rivals = [...grouped(items, ({ analysis }) => analysis.spelling.toLowerCase()).values()];
  const lemmas = [...grouped(items, ({ analysis }) => analysis.entry).values()];
  const endings = [...grouped(items, ({ ending }) => ending).values()];
  type Item = (typeof items)[number];
  const sum = (group: readonly Item[], of: (item: Item) => number) =>
    group.reduce((total, item) => total + of(item), 0);
  const expected = ({ mass, rate, trust }: Item) => mass * rate * trust;
  const observed = ({ analysis, frequency }: Item) => analysis.share * frequency;

  for (let round = 0; round < ROUNDS; round++) {
    for (const group of rivals) {
      const total = sum(group, expected);
      for (const item of group) item.analysis.share = expected(item) / total;
    }
    for (const group of lemmas) {
      const mass = sum(group, observed);
      for (const item of group) item.mass = mass;
    }
    for (const group of endings) {
      // A lemma of which one form is known says nothing about endings.
      const telling = group.filter((item) => observed(item) < item.mass);
      const rate = (0.1 + sum(telling, (item) => observed(item) / item.mass)) / (1 + telling.length);
      for (const item of group) item.rate = "nva".includes(item.analysis.part) ? rate : 1;
    }
  }
}
