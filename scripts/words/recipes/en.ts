import { copyright, emoji, FOREIGN, SUBTITLE_NAMES, scowl, subtitles, UNICODE_LICENCE } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

/** US and UK words in their usual spellings. Each of SCOWL's lists ends in its level: the higher, the rarer. */
const USUAL = "(english|american|british|british_z|variant_1|british_variant_1)-words";

export const recipe: Recipe = {
  sources: [
    { file: scowl(`${USUAL}.(10|20)`), everyday: "all" },
    { file: scowl(`${USUAL}.35`) },
    { file: scowl(`${USUAL}.(40|50|55|60)`), everyday: "long" },
    { file: scowl(`${USUAL}.(70|80)`), everyday: "none" },
    { file: scowl("(|british_)variant_(2|3)-words.(10|20|35|40|50|55|60|70|80)"), everyday: "none" },
  ],
  names: [...FOREIGN.names, ...SUBTITLE_NAMES],
  frequencies: subtitles("en"),
  sifted: true,
  emoji: [emoji("en")],
  plurals: { "([^sxy])": "$1s", y: "ies" },
  licence: "the terms below",
  notices: [copyright("scowl"), UNICODE_LICENCE],
};
