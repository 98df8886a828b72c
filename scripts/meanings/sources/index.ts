import { APERTIUM } from "./apertium.ts";
import { DING } from "./ding.ts";
import { FREEDICT } from "./freedict.ts";
import { zipfOfPhrase } from "./frequencies.ts";
import { MUELLER } from "./mueller.ts";
import { kept, type Link, type Source } from "./source.ts";
import { OPEN_WORDNETS, SYNSETS } from "./wordnets.ts";

/** A word, or a phrase of up to three. Sentences stay behind. */
const SHORT = /^(?=.{1,26}$)[\p{L}·]+(?:['’ -][\p{L}·]+){0,2}$/u;

/** A longer word that wordfreq has never seen is of no use on a board, or as a translation. */
const MAX_UNSEEN_LETTERS = 9;

const MIN_WEIGHT = 0.08;

export const SOURCES = [DING, MUELLER, ...FREEDICT, ...APERTIUM, ...OPEN_WORDNETS].map(
  (source): Source => ({ ...source, links: () => kept(`links-${source.name}`, () => usefulLinks(source)) }),
);

function usefulLinks({ from, into, links }: Source): Link[] {
  const useful = [...links()].filter(
    ([word, translation, , weight]) =>
      weight >= MIN_WEIGHT &&
      !(word.includes(" ") && translation.includes(" ")) &&
      isUseful(from, word) &&
      (into === SYNSETS || isUseful(into, translation)),
  );
  return useful.map(([word, translation, part, weight]) => [word, translation, part, Math.round(weight * 100) / 100]);
}

function isUseful(lang: string, text: string): boolean {
  const isName = lang !== "en" && lang !== "de" && text !== text.toLowerCase();
  if (isName || !SHORT.test(text)) return false;
  // The older dictionaries run English words together: goonfoot.
  return zipfOfPhrase(lang, text) > 0 || (lang !== "en" && text.length <= MAX_UNSEEN_LETTERS);
}
