import { split } from "./files.ts";
import type { CapitalisedNouns } from "./recipe.ts";
import { JOIN } from "./sources.ts";

/** Tells names from nouns among the capitalised entries of a source. */
export function nameTest(known: ReadonlySet<string>, nouns: CapitalisedNouns): (word: string) => boolean {
  const endings = split(nouns.inflections);
  const keep = new Set(split(nouns.keep));
  const names = new Set(split(nouns.names));
  const isInflected = (word: string) =>
    endings.some((end) => known.has(word + end) || (word.endsWith(end) && known.has(word.slice(0, -end.length))));
  const isNoun = (word: string) => keep.has(word) || known.has(JOIN + word.toLowerCase()) || isInflected(word);

  return (word) => {
    const stem = word.endsWith("s") && known.has(word.slice(0, -1)) ? word.slice(0, -1) : word;
    if (keep.has(word)) return false;
    if (names.has(word) || names.has(stem)) return true;
    return stem.length <= nouns.maxNameLetters && !isNoun(word) && !isNoun(stem);
  };
}
