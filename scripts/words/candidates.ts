import { attestedWords } from "./attested.ts";
import type { FrequentWords } from "./frequency.ts";
import { nameTest } from "./names.ts";
import type { Recipe, Source } from "./recipe.ts";
import { readWords } from "./sources.ts";

const LOWER_CASE = /^[^\p{Lu}\P{L}]+$/u;
const CAPITALISED = /^\p{Lu}\p{Ll}+$/u;

/** A source's words, with those that it implies and without its names and acronyms. */
export function candidatesOf({ file, attested }: Source, { nouns }: Recipe, frequent: FrequentWords): string[] {
  const entries = readWords(file, { withParts: true });
  if (!nouns && !attested) return entries.filter((word) => LOWER_CASE.test(word));

  const known = new Set(entries);
  const isName = nouns ? nameTest(known, nouns) : () => true;
  const isPlain = (word: string) => LOWER_CASE.test(word) || CAPITALISED.test(word);
  return [
    ...entries.filter((word) => LOWER_CASE.test(word) || (CAPITALISED.test(word) && !isName(word))),
    ...(attested ? attestedWords(known, attested, frequent).filter(isPlain) : []),
  ];
}
