import { emoji, FOREIGN, GPL, hunspell, libreOfficeNotice, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("hr", "hr_HR") }],
  // The list is of Bosnian, Croatian and Serbian together.
  frequencies: wordfreq("small_sh"),
  sister: hunspell("sr", "sr_Latn_RS"),
  emoji: [emoji("hr")],
  manyForms: true,
  vowels: "aeiouyr",
  plurals: { a: "e|u|i|om", "([^aeiou])": "$1a|$1i|$1u|$1om" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("hr", "hr_HR/*"), UNICODE_LICENCE, GPL],
};
