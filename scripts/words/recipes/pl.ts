import {
  APACHE,
  emoji,
  FOREIGN,
  GPL,
  hunspell,
  libreOfficeNotice,
  tanglet,
  UNICODE_LICENCE,
  wordfreq,
} from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("pl", "pl_PL") }],
  frequencies: wordfreq("large_pl"),
  emoji: [emoji("pl")],
  manySurnames: true,
  manyForms: true,
  maxLetters: 10,
  vowels: "aąeęioóuy",
  // The same makers' list for word games is without the abbreviations and the parts of foreign phrases.
  // It starts at three letters.
  confirmation: { maxLetters: 7, lists: [tanglet("pl"), "data/sources/words/pl-two-letters.txt"] },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("pl", "pl_PL/*"), APACHE, UNICODE_LICENCE, GPL],
};
