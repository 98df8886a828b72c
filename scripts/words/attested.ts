import { split } from "./files.ts";
import type { FrequentWords } from "./frequency.ts";
import type { Attested } from "./recipe.ts";
import { JOIN, readWords } from "./sources.ts";

/** As in Ei and Öl. */
const MIN_PART = 2;

/** The words that a trie implies without listing them, as far as a second list shows that they are in use. */
export function attestedWords(known: ReadonlySet<string>, attested: Attested, frequent: FrequentWords): string[] {
  const verbEndings = split(attested.verbEndings);
  const isVerbStem = (word: string) => verbEndings.length > 0 && verbEndings.every((end) => known.has(word + end));
  const endsCompound = (rest: string): boolean =>
    known.has(JOIN + rest) || splits(rest).some(([part, end]) => known.has(JOIN + part + JOIN) && endsCompound(end));
  const isCompound = (word: string) => splits(word).some(([part, end]) => known.has(part + JOIN) && endsCompound(end));

  const listed = readWords(attested.file).filter(
    (word) => word.length <= attested.maxLetters || frequent.hasStemOf(word),
  );
  const compounds = listed.filter(isCompound);
  const stems = [...listed, ...frequent.words].filter((word) => word === word.toLowerCase() && isVerbStem(word));
  return [...compounds, ...stems].filter((word) => !known.has(word));
}

function splits(word: string): [string, string][] {
  const all: [string, string][] = [];
  for (let at = MIN_PART; at <= word.length - MIN_PART; at++) all.push([word.slice(0, at), word.slice(at)]);
  return all;
}
