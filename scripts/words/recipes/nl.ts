import {
  CC_BY_SA,
  copyright,
  emoji,
  FOREIGN,
  hunspell,
  SUBTITLE_NAMES,
  subtitles,
  UNICODE_LICENCE,
  wordfreq,
} from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  names: SUBTITLE_NAMES,
  sources: [{ file: hunspell("nl", "nl") }, { file: "debian:wdutch/usr/share/dict/dutch" }],
  frequencies: subtitles("nl"),
  usage: wordfreq("large_nl"),
  sifted: true,
  emoji: [emoji("nl")],
  compounds: wordfreq("large_nl"),
  plurals: { "(.)": "$1s|$1en" },
  licence: "CC-BY-SA-4.0",
  notices: [copyright("wdutch"), UNICODE_LICENCE, CC_BY_SA],
};
