import { copyright, emoji, FOREIGN, GPL, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [
    { file: "debian:myspell-nb/usr/share/hunspell/nb_NO.dic" },
    // The Hunspell dictionary has lost nearly all of these, noen among them.
    { file: "debian:wnorwegian/usr/share/dict/bokmaal", only: "*(ae|oe|aa)*" },
  ],
  frequencies: wordfreq("large_nb"),
  emoji: [emoji("no")],
  manyForms: true,
  maxLetters: 13,
  compounds: wordfreq("large_nb"),
  plurals: { "([^e])": "$1en|$1er|$1s", e: "en|er" },
  licence: "GPL-3.0",
  notices: [copyright("myspell-nb"), UNICODE_LICENCE, GPL],
};
