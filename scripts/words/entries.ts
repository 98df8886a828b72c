import type { Entry } from "../../src/engine/lexicon/pack-words.ts";
import { findEveryday } from "./everyday.ts";
import { findOffensive } from "./offensive.ts";
import { matcher } from "./patterns.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Every spelling, with its flags. */
export function* entriesOf(vocabulary: Vocabulary): Generator<Entry> {
  const offensive = findOffensive(vocabulary);
  const { common, basic } = findEveryday(vocabulary);
  const isMinor = matcher(vocabulary.recipe.minor);
  const everydayTiles = new Set([...common].map((word) => vocabulary.tilesOf(word)));
  const isOvershadowed = (word: string) =>
    isMinor(word) && !common.has(word) && everydayTiles.has(vocabulary.tilesOf(word));
  for (const { forms } of vocabulary.families) {
    for (const word of forms) {
      if (offensive.spellings.has(word) || isOvershadowed(word)) continue;
      if (offensive.tiles.has(vocabulary.tilesOf(word))) yield { word, offensive: true };
      else yield { word, common: common.has(word), basic: basic.has(word) };
    }
  }
}
