import { CC_BY_SA, emoji, FOREIGN, hunspell, libreOfficeNotice, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("ru", "ru_RU") }],
  frequencies: wordfreq("large_ru"),
  emoji: [emoji("ru")],
  manyForms: true,
  vowels: "аеиоуыэюя",
  plurals: { "([^аеиоуыэюяьй])": "$1а|$1ы|$1и|$1е|$1у|$1ом|$1ов", а: "ы|и|е|у|ой" },
  licence: "CC-BY-SA-4.0",
  notices: [libreOfficeNotice("ru", "ru_RU/*"), UNICODE_LICENCE, CC_BY_SA],
};
