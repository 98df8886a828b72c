// As much of opentype.js as we use. It has no types of its own, and TrueType outlines have no cubic curves.
declare module "opentype.js" {
  export type PathCommand =
    | { type: "M" | "L"; x: number; y: number }
    | { type: "Q"; x1: number; y1: number; x: number; y: number }
    | { type: "Z" };

  export interface Font {
    unitsPerEm: number;
    tables: { os2: { sCapHeight: number } };
    charToGlyphIndex(character: string): number;
    charToGlyph(character: string): {
      advanceWidth: number;
      getBoundingBox(): { y1: number; y2: number };
      getPath(x: number, y: number, size: number): { commands: PathCommand[] };
    };
  }

  const opentype: { parse(file: ArrayBuffer): Font };
  export default opentype;
}
