import type { Glyph } from "./glyph.ts";

/** `#glyphs`, which the build writes: the letters of pictures, by character. */
declare const glyphs: Readonly<Record<string, Glyph>>;
export default glyphs;
