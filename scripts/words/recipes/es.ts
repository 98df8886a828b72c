import {
  copyright,
  emoji,
  FOREIGN,
  GPL,
  hunspell,
  libreOfficeNotice,
  SUBTITLE_NAMES,
  subtitles,
  UNICODE_LICENCE,
  wordfreq,
} from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

const PRONOUN = "(?:me|te|se|nos|l[aeo]s?)";

export const recipe: Recipe = {
  ...FOREIGN,
  names: SUBTITLE_NAMES,
  sources: [
    { file: hunspell("es", "es_ES") },
    {
      file: "debian:wspanish/usr/share/dict/spanish",
      everyday: "none",
      hidesNames: true,
      paradigms: [
        { ending: "(e|iz|ific)ar", flags: "RED" },
        // Many nouns end as verbs do: pinar, altar.
        { ending: "ar", witnesses: "arse|ador|ación|amiento|adura|ante|able|adero|ado", flags: "RED" },
        { ending: "(?<![aei]rs)[^rsx]|or", flags: "S" },
      ],
    },
  ],
  frequencies: subtitles("es"),
  usage: wordfreq("large_es"),
  sifted: true,
  emoji: [emoji("es"), emoji("es-419")],
  derived: {
    // Diminutives and superlatives.
    "(?:it|ill|ísim)([oa])s?": "$1|e|",
    "qu(?:it|ill|ísim)([oa])s?": "c$1",
    "gu(?:it|ill|ísim)([oa])s?": "g$1",
    "e?cit[oa]s?": "|o|a|e|z",
    // Verbs with attached pronouns. A longer word takes an accent, which slips in the frequency list lack.
    [`([aei]r)${PRONOUN}`]: "$1",
    [`([áéí]r)${PRONOUN}{2}`]: "$1",
    [`([áéíóú].*(?:[ae]n?|ndo))${PRONOUN}`]: "$1",
    [`([áéíóú].*(?:[ae]n?|ndo))${PRONOUN}{2}`]: "$1",
  },
  // Forms for vos: casá beside casa.
  minor: "*([^r]á|[^r]ás|és)",
  plurals: { "([aeioué])": "$1s", "([^aeiousz])": "$1es|$1s", z: "ces" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("es", "es/*"), copyright("wspanish"), UNICODE_LICENCE, GPL],
};
