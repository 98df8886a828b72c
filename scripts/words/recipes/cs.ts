import { copyright, emoji, FOREIGN, GPL, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: "debian:myspell-cs/usr/share/hunspell/cs_CZ.dic" }],
  frequencies: wordfreq("large_cs"),
  emoji: [emoji("cs")],
  manySurnames: true,
  manyForms: true,
  maxLetters: 10,
  derived: { uju: "uji", ujou: "ují" },
  vowels: "aáeéěiíoóuúůyýlr",
  licence: "GPL-3.0",
  notices: [copyright("myspell-cs"), UNICODE_LICENCE, GPL],
};
