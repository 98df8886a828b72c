import {
  emoji,
  FOREIGN,
  GPL,
  hunspell,
  libreOfficeNotice,
  spacyLemmas,
  UNICODE_LICENCE,
  wordfreq,
} from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("ro", "ro_RO") }],
  frequencies: wordfreq("small_ro"),
  emoji: [emoji("ro")],
  manyForms: true,
  vowels: "aăâeiîouy",
  plurals: { "([^aăei])": "$1i|$1uri|$1ul" },
  // The article without its l (zidu-i), and the spoken vocative that it gives to any feminine noun (remizato).
  bound: { whole: { u: "ul", o: "ă" } },
  // Its affixes ignore the changes in a short stem, and make răa of rău.
  confirmation: {
    maxLetters: 5,
    lists: [wordfreq("small_ro"), spacyLemmas("ro")],
    regular: {
      "(.)": "$1",
      "(..[^aăâeiîou])(?:a|e|ei)": "$1ă",
      "(..[^aăâeiîou])(?:ul|i|ii)": "$1",
      "(...)(?:i|ia|ii|it|im)": "$1esc",
    },
  },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("ro", "ro/*"), UNICODE_LICENCE, GPL],
};
