import { readdirSync } from "node:fs";
import type { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { projectPath, split } from "./files.ts";
import { recipeOf } from "./recipes.ts";
import { readWords } from "./sources.ts";

const TOP = 5000;
const PACKAGES = "node_modules/@zxcvbn-ts";

export interface Coverage {
  /** The share of the most frequent words that the dictionary has, from 0 to 1, with names counted as misses. */
  readonly withNames: number;
  readonly namesAside: number;
  /** The frequent words that are neither in the dictionary nor known as names, the most frequent first. */
  readonly misses: readonly string[];
}

let personalNames: string[] | undefined;

/** Subtitles are full of people from everywhere, so every language's first and last names count. */
function readPersonalNames(): string[] {
  return readdirSync(projectPath(PACKAGES))
    .filter((name) => name.startsWith("language-"))
    .flatMap((name) => {
      const folder = `${PACKAGES}/${name}/src`;
      const lists = readdirSync(projectPath(folder)).filter((file) => /names\.json$/i.test(file));
      return lists.flatMap((file) => readWords(`${folder}/${file}`));
    });
}

/** How many of a language's 5,000 most frequent words its dictionary has. */
export function measureCoverage(code: string, dictionary: Dictionary): Coverage {
  const { frequencies, sources, nouns } = recipeOf(code);
  personalNames ??= readPersonalNames();
  // Where nouns have capitals, a capital in the source would excuse a lost noun.
  const ownNames = nouns
    ? split(nouns.names)
    : sources.flatMap(({ file }) => readWords(file).filter((word) => /^\p{Lu}\p{Ll}/u.test(word)));
  const names = new Set([...personalNames, ...ownNames].map((name) => name.toLowerCase()));

  const top = readWords(frequencies).slice(0, TOP);
  const absent = top.filter((word) => !dictionary.has(word));
  const misses = absent.filter((word) => !names.has(word.toLowerCase()));
  const found = top.length - absent.length;
  return { withNames: found / top.length, namesAside: found / (found + misses.length), misses };
}
