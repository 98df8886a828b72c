import {
  copyright,
  emoji,
  FOREIGN,
  GPL,
  hunspell,
  MPL,
  SUBTITLE_NAMES,
  subtitles,
  UNICODE_LICENCE,
  wordfreq,
} from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  names: SUBTITLE_NAMES,
  sources: [
    { file: hunspell("fr-classical", "fr") },
    { file: "debian:wfrench/usr/share/dict/french", everyday: "none" },
  ],
  frequencies: subtitles("fr"),
  usage: wordfreq("large_fr"),
  sifted: true,
  emoji: [emoji("fr")],
  plurals: { "([^sxz])": "$1s" },
  licence: "GPL-3.0",
  notices: [copyright("hunspell-fr-classical"), copyright("wfrench"), MPL, UNICODE_LICENCE, GPL],
};
