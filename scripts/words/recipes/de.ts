import {
  emoji,
  FOREIGN,
  GPL,
  hunspell,
  libreOfficeNotice,
  SUBTITLE_NAMES,
  subtitles,
  tanglet,
  UNICODE_LICENCE,
  wordfreq,
} from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  names: SUBTITLE_NAMES,
  sources: [{ file: hunspell("de-de-frami", "de_DE_frami") }, { file: tanglet("de"), nouns: true }],
  frequencies: subtitles("de"),
  usage: wordfreq("large_de"),
  sifted: true,
  emoji: [emoji("de")],
  capitalisedNouns: true,
  maxLetters: 13,
  compounds: "npm:all-the-german-words@1.1.0/woerter.json",
  plurals: { e: "en", in: "innen", "([^e])": "$1s|$1e" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("de-de-frami", "de/de_*_frami*"), UNICODE_LICENCE, GPL],
};
