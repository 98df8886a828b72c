import { emoji, FOREIGN, GPL, hunspell, libreOfficeNotice, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("pt-pt", "pt_PT") }, { file: hunspell("pt-br", "pt_BR"), maxLetters: 0 }],
  frequencies: wordfreq("large_pt"),
  emoji: [emoji("pt"), emoji("pt-PT")],
  manyForms: true,
  minor: "*",
  maxLetters: 7,
  derived: { "(?:inh|íssim)([oa])s?": "$1|e", "qu(?:inh|íssim)([oa])s?": "c$1", "zinh[oa]s?": "" },
  plurals: { "([^lmrsz])": "$1s", "([rz])": "$1es" },
  // A verb before a pronoun: podemo-nos, amá-lo, fazê-lo, pô-lo.
  bound: { lemmas: "[aeioô]r", whole: { mo: "mos", á: "ar", ê: "er", ô: "or|ôr" } },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("pt-pt", "pt_PT/*"), libreOfficeNotice("pt-br", "pt_BR/*"), UNICODE_LICENCE, GPL],
};
