import {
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

export const recipe: Recipe = {
  ...FOREIGN,
  names: SUBTITLE_NAMES,
  sources: [{ file: hunspell("it", "it_IT") }],
  frequencies: subtitles("it"),
  usage: wordfreq("large_it"),
  sifted: true,
  emoji: [emoji("it")],
  derived: { "issim[oaie]": "o|e", "([cg])hissim[oaie]": "$1o" },
  plurals: { "i?o": "i", e: "i", a: "e", "([cg])o": "$1hi", "([cg])a": "$1he" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("it", "it_IT/*"), UNICODE_LICENCE, GPL],
};
