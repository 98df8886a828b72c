// What every step of the derivation speaks of.
import { FAMILIES, type Family } from "../../src/engine/meanings/table-names.ts";

/** A choice, and a bit for each family whose tables it may go into. */
export type Proposed<Choice> = readonly [choice: Choice, families: number];

export interface Lemma {
  readonly lemma: string;
  /** A letter of `PART_LETTERS`. */
  readonly part: string;
}

/** The parts of speech that sources agree on. They draw the lines between the rest, the small words, in their own ways. */
export const kindOf = (part: string): string => ("nvar".includes(part) ? part : "small");

/** A set of families as a number, with a bit for each. */
export const bitsOf = (families: readonly Family[]): number =>
  families.reduce((bits, family) => bits | (1 << FAMILIES.indexOf(family)), 0);

export const EVERY_FAMILY = bitsOf(FAMILIES);

/** How the lemma differs from the spelling: `2er` drops two letters and adds "er". */
export function changeOf(spelling: string, lemma: string): string {
  let shared = 0;
  while (shared < spelling.length && spelling[shared] === lemma[shared]) shared++;
  return `${spelling.length - shared || ""}${lemma.slice(shared)}`;
}

/** The family that has the first choice and the most of the others, which each say something new. */
export function bestOffer<Choice>(all: readonly Proposed<Choice>[], most: number, textOf: (choice: Choice) => string) {
  const fresh = all.filter(
    ([choice], at) => !all.slice(0, at).some(([other]) => isVariant(textOf(other), textOf(choice))),
  );
  const offers = FAMILIES.flatMap((family) => {
    const own = fresh.filter(([, families]) => families & bitsOf([family])).slice(0, most);
    return own[0] && own[0] === fresh[0] ? { family, choices: own.map(([choice]) => choice) } : [];
  });
  return offers.sort((a, b) => b.choices.length - a.choices.length)[0];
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
