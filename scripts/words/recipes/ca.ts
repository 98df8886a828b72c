import { copyright, emoji, FOREIGN, GPL, hunspell, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("ca", "ca") }],
  frequencies: wordfreq("large_ca"),
  emoji: [emoji("ca")],
  manyForms: true,
  minor: "*",
  plurals: { "([^as])": "$1s", a: "es" },
  licence: "GPL-3.0",
  notices: [copyright("hunspell-ca"), UNICODE_LICENCE, GPL],
};
