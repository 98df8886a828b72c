import { emoji, FOREIGN, GPL, hunspell, libreOfficeNotice, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("da", "da_DK") }],
  frequencies: wordfreq("small_da"),
  emoji: [emoji("da")],
  manyForms: true,
  plurals: { "([^e])": "$1en|$1er|$1s", e: "en|er" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("da", "da_DK/*"), UNICODE_LICENCE, GPL],
};
