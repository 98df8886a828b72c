import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { wordfreq } from "../../words/addresses.ts";
import { locate } from "../../words/packages.ts";
import { kept } from "./source.ts";

const LISTS: Readonly<Record<string, string>> = { da: "small_da", ro: "small_ro", hr: "small_sh" };

/** Below this, a list is mostly names and slips. */
const RAREST = 1.6;

const byLang = new Map<string, Map<string, number>>();

/** wordfreq's words in lower case, the most frequent first, on the Zipf scale: 3 is once in a million words, 6 once in a thousand. */
export function frequenciesOf(lang: string): ReadonlyMap<string, number> {
  const frequencies = byLang.get(lang) ?? new Map<string, number>();
  if (frequencies.size === 0) {
    for (const [at, words] of kept(`wordfreq-${lang}`, () => readBands(lang)).entries()) {
      for (const word of words) frequencies.set(word, 9 - at / 100);
    }
    byLang.set(lang, frequencies);
  }
  return frequencies;
}

/** 0 for a word that the list lacks. */
export const zipfOf = (lang: string, word: string): number =>
  frequenciesOf(lang).get(word.toLowerCase().replaceAll("ß", "ss")) ?? 0;

/** A phrase is rarer than its rarest word. */
export function zipfOfPhrase(lang: string, text: string): number {
  const zipfs = text.split(/[ '’-]/).map((word) => zipfOf(lang, word));
  return zipfs.length === 1 ? (zipfs[0] ?? 0) : Math.min(4.6, ...zipfs) - 0.6 * (zipfs.length - 1);
}

/** After a header, the file holds the words of each hundredth of the scale, from 9 down. */
function readBands(lang: string): string[][] {
  const file = locate(wordfreq(LISTS[lang] ?? `large_${lang}`));
  const [, ...bands] = decode(gunzipSync(readFileSync(file))) as string[][];
  return bands.slice(0, (9 - RAREST) * 100).map((words) => words.filter((word) => /^[\p{L}·]+$/u.test(word)));
}
