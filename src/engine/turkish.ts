// Turkish has two letters where others have I: dotless I and ı, and dotted İ and i.
import { lowerCase } from "../languages/fold.ts";

/** What lower-casing makes of İ when it knows no language. */
export const DOTTED_I = "i\u0307";

export const turkishLowerCase = (text: string): string => lowerCase(text.replaceAll("I", "ı").replaceAll("İ", "i"));

/** Where a board has İ, its plain I is the dotless one. */
export function turkishTiles(tiles: readonly string[]): readonly string[] {
  return tiles.includes(DOTTED_I) && !tiles.includes("ı") ? tiles.map((tile) => (tile === "i" ? "ı" : tile)) : tiles;
}
