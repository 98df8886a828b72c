import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { isSpellable } from "../../src/languages/fold.ts";
import { readText, split } from "./files.ts";
import { type Family, Hunspell } from "./hunspell.ts";
import { locate } from "./packages.ts";
import { matcher, rewriter } from "./patterns.ts";
import type { Paradigm } from "./recipe.ts";

/** A Hunspell dictionary's families. In any other source, each word stands alone. */
export function readFamilies(address: string): Iterable<Family> {
  if (address.endsWith(".dic")) return new Hunspell(locate(address)).families();
  return readWords(address).map((word) => ({ lemma: word, forms: [word] }));
}

/** The entries of a list that are made of letters, in its order. The file's name may be a pattern. */
export function readWords(address: string): string[] {
  const path = locate(address);
  const names = readdirSync(dirname(path)).filter(matcher(basename(path)));
  if (names.length === 0) throw new Error(`There is no ${address}.`);
  return names.flatMap((name) => entriesOf(join(dirname(path), name))).filter(isSpellable);
}

function entriesOf(path: string): string[] {
  if (path.endsWith(".json")) return JSON.parse(readText(path));
  // spaCy gives each form its lemma.
  if (path.endsWith(".json.gz")) return Object.entries<string>(JSON.parse(readText(path))).flat();
  // wordfreq has a header, then the words of each frequency.
  if (path.endsWith(".msgpack.gz")) return (decode(gunzipSync(readFileSync(path))) as string[][]).slice(1).flat();
  if (path.includes("/tanglet/"))
    return gunzipSync(readFileSync(path)).toString().split("\n").flatMap(tangletSpellings);
  if (path.includes("/wnorwegian/")) return split(readFileSync(path, "latin1"));
  return split(readText(path).normalize("NFC"));
}

/** A line has the tiles, then the spellings unless the only one is the tiles in lower case. */
function tangletSpellings(line: string): string[] {
  const [tiles = "", ...spellings] = split(line);
  return spellings.length > 0 ? spellings : [tiles.toLowerCase()];
}

/** Gives a list's lemmas the forms that their like have in a Hunspell dictionary. */
export function inflector(dictionary: string, list: string, paradigms: readonly Paradigm[]): (lemma: string) => Family {
  const hunspell = new Hunspell(locate(dictionary));
  const listed = new Set(readWords(list));
  const rules = paradigms.map(({ ending, witnesses = "$&", flags }) => ({
    rewrite: rewriter({ [ending]: witnesses }),
    flags,
  }));
  return (lemma) =>
    hunspell.inflect(lemma, rules.find(({ rewrite }) => rewrite(lemma).some((word) => listed.has(word)))?.flags);
}

export interface EmojiWords {
  /** The names that are one word. */
  readonly names: readonly string[];
  /** The words by which people search for emoji. */
  readonly keywords: readonly string[];
  /** Those for food and drink. */
  readonly foods: readonly string[];
  /** The keywords that are part of the name of a food or an animal: apple, of red apple. */
  readonly things: readonly string[];
}

const FOOD = /[\u{1f32d}-\u{1f32f}\u{1f345}-\u{1f37f}\u{1f950}-\u{1f96f}\u{1f9c0}-\u{1f9cb}\u{1fad0}-\u{1fadc}]/u;

const ANIMAL = /[\u{1f400}-\u{1f43f}\u{1f980}-\u{1f9ae}]/u;

export function readEmojiWords(addresses: readonly string[] = []): EmojiWords {
  const annotations = addresses.flatMap((address) =>
    Object.entries<{ tts?: string[]; default?: string[] }>(
      JSON.parse(readText(locate(address))).annotations.annotations,
    ),
  );
  const wordsFor = (emojis: RegExp, kind: "tts" | "default") =>
    annotations.flatMap(([emoji, words]) => (emojis.test(emoji) && words[kind]) || []).filter(isSpellable);
  const picture = /^\p{Extended_Pictographic}/u;
  const things = annotations
    .filter(([emoji]) => FOOD.test(emoji) || ANIMAL.test(emoji))
    .flatMap(([, words]) => split(words.tts?.[0]).filter((word) => words.default?.includes(word)));
  return {
    names: wordsFor(picture, "tts"),
    keywords: wordsFor(picture, "default"),
    foods: wordsFor(FOOD, "default"),
    things,
  };
}
