import { emoji, FOREIGN, GPL, hunspell, libreOfficeNotice, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("sv", "sv_SE") }],
  frequencies: wordfreq("large_sv"),
  emoji: [emoji("sv")],
  manyForms: true,
  compounds: wordfreq("large_sv"),
  plurals: { "([^a])": "$1en|$1er|$1ar|$1s", a: "an|or" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("sv", "sv_SE/*"), UNICODE_LICENCE, GPL],
};
