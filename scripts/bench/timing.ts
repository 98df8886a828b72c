export interface Timing {
  /** The sum of the results, which shows that the work was done. */
  readonly total: number;
  /** For each item. */
  readonly microseconds: number;
}

const PASSES = 5;
const ROUNDS = 5;

/** The best of five passes over the items. */
export function time<Item>(items: readonly Item[], work: (item: Item, index: number) => number): Timing {
  let total = 0;
  let best = Number.POSITIVE_INFINITY;
  for (let pass = 0; pass < PASSES; pass++) {
    const start = performance.now();
    total = 0;
    for (let index = 0; index < items.length; index++) total += work(items[index]!, index);
    best = Math.min(best, performance.now() - start);
  }
  return { total, microseconds: (1000 * best) / items.length };
}

/** Each contender's median round. They take turns, so whatever else the machine does slows them alike. */
export function sideBySide(contenders: readonly (() => Timing)[]): Timing[] {
  const rounds = Array.from({ length: ROUNDS }, () => contenders.map((contender) => contender()));
  return contenders.map(
    (_, index) => rounds.map((round) => round[index]!).sort((a, b) => a.microseconds - b.microseconds)[ROUNDS >> 1]!,
  );
}

export const microseconds = (timing: Timing): string => timing.microseconds.toFixed(1);
export const timesFaster = (ours: Timing, other: Timing): string =>
  `${(other.microseconds / ours.microseconds).toFixed(2)}×`;

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;
