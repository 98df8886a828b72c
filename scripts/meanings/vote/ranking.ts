// Which concepts players meet most often.
import { ENGLISH } from "../../../src/engine/meanings/table-names.ts";
import { zipfOfPhrase } from "../sources/frequencies.ts";
import type { Proposals } from "./proposals.ts";

/** Boards mostly hold short words, so each letter short of this counts for as much as being five times as frequent. */
const LONG_WORD = 8;
const ZIPF_A_LETTER = 0.7;

/** What a lemma adds to its further concepts, and an English one to its own, against any other's first. */
const WORTH = { further: 0.02, english: 3 };

/** Their places in the proposals. */
export function rankConcepts({ concepts, lemmas }: Proposals): number[] {
  const weights = new Float64Array(concepts.length);
  const add = (place: number, weight: number) => weights.fill((weights[place] ?? 0) + weight, place, place + 1);
  const weightOf = (lang: string, text: string) =>
    4 ** (zipfOfPhrase(lang, text) + ZIPF_A_LETTER * Math.max(0, LONG_WORD - text.length));
  for (const [lang, own] of Object.entries(lemmas)) {
    for (const [text, , , meanings] of lang === ENGLISH ? [] : own) {
      const weight = weightOf(lang, text);
      for (const [at, [place]] of meanings.entries()) add(place, at > 0 ? weight * WORTH.further : weight);
    }
  }
  for (const [place, [english]] of concepts.entries()) {
    if (/^[a-z]+$/.test(english)) add(place, WORTH.english * weightOf(ENGLISH, english));
  }
  return [...concepts.keys()].sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0));
}
