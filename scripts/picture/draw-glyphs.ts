// Draws the letters of /api/image from Roboto Bold, so that a request only composes them.
import opentype, { type Font, type PathCommand } from "opentype.js";
import { CAP_HEIGHT, type Glyph, RUN_BITS } from "../../src/picture/glyph.ts";
import { fontFiles } from "./font.ts";
import { type Point, rasterise } from "./rasterise.ts";

/** The built-in alphabets and their neighbours', for a list of one's own; the wild tile; and a hidden one. */
const DRAWN = /[*?A-Za-zÀ-ÖØ-öø-žȘ-țΑ-ΡΣ-Ωα-ωЀ-џҐґ]/u;
const LAST_DRAWN = 0x491;

const STEPS_PER_CURVE = 6;

/** The font's asterisk is small and raised, like a footnote's. A wild tile's is this much larger, and centred. */
const WILD_SCALE = 1.3;

export function drawGlyphs(): Record<string, Glyph> {
  const fonts = fontFiles().map((bytes) => opentype.parse(Uint8Array.from(bytes).buffer));
  const characters = Array.from({ length: LAST_DRAWN + 1 }, (_, code) => String.fromCharCode(code));
  return Object.fromEntries(
    characters.flatMap((character) => {
      const font = DRAWN.test(character) && fonts.find((each) => each.charToGlyphIndex(character) > 0);
      return font ? [[character, draw(font, character)]] : [];
    }),
  );
}

function draw(font: Font, character: string): Glyph {
  const glyph = font.charToGlyph(character);
  const isWild = character === "*";
  const scale = (CAP_HEIGHT / font.tables.os2.sCapHeight) * (isWild ? WILD_SCALE : 1);
  const { y1: foot, y2: head } = glyph.getBoundingBox();
  const baseline = isWild ? ((foot + head) * scale - CAP_HEIGHT) / 2 : 0;
  const { commands } = glyph.getPath(0, baseline, font.unitsPerEm * scale);
  const { coverage, ...box } = rasterise(polygonsOf(commands));
  return {
    advance: Math.round(glyph.advanceWidth * scale),
    outline: outlineOf(commands),
    ...box,
    runs: runsOf(coverage),
  };
}

function outlineOf(commands: readonly PathCommand[]): string {
  const numbers = (...values: number[]) => values.map((value) => Number(value.toFixed(1))).join(" ");
  const written = commands.map((step) => {
    if (step.type === "Z") return "Z";
    return step.type + (step.type === "Q" ? numbers(step.x1, step.y1, step.x, step.y) : numbers(step.x, step.y));
  });
  return written.join("");
}

function polygonsOf(commands: readonly PathCommand[]): Point[][] {
  const polygons: Point[][] = [];
  for (const step of commands) {
    if (step.type === "M") polygons.push([]);
    const points = polygons.at(-1)!;
    if (step.type === "Q") {
      const [x0, y0] = points.at(-1)!;
      for (let part = 1; part < STEPS_PER_CURVE; part++) {
        const t = part / STEPS_PER_CURVE;
        const along = (from: number, by: number, to: number) =>
          (1 - t) ** 2 * from + 2 * t * (1 - t) * by + t ** 2 * to;
        points.push([along(x0, step.x1, step.x), along(y0, step.y1, step.y)]);
      }
    }
    if (step.type !== "Z") points.push([step.x, step.y]);
  }
  return polygons;
}

function runsOf(coverage: Uint8Array): string {
  const runs: number[] = [];
  for (let at = 0; at < coverage.length; ) {
    const level = coverage[at]!;
    let length = 1;
    while (length < 1 << RUN_BITS && coverage[at + length] === level) length++;
    runs.push((level << RUN_BITS) | (length - 1));
    at += length;
  }
  return Buffer.from(runs).toString("base64");
}
