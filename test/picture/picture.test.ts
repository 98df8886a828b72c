import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { rasterise } from "../../scripts/picture/rasterise.ts";
import { roll } from "../../src/engine/game/dice.ts";
import { formatBoard, parseBoard } from "../../src/index.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { readPhoto } from "../../src/photo/index.ts";
import { shrink } from "../../src/picture/masks.ts";
import { boardPng } from "../../src/picture/png.ts";
import { COLOURS, canDraw, cornerOf, hiddenBoard, sizeOf } from "../../src/picture/scene.ts";
import { boardSvg } from "../../src/picture/svg.ts";

/** The decoder checks every checksum. */
const pixelsOf = async (board, path = []) => PNG.sync.read(Buffer.from(await boardPng({ board, path })));
const colourAt = ({ data, width }, x, y) => `#${data.toString("hex", (y * width + x) * 4, (y * width + x) * 4 + 3)}`;
const readBack = async (board, lang) => (await readPhoto(await pixelsOf(board), { lang })).board;

describe.each(LANGUAGES)("in $code", ({ code: lang, alphabet, dice }) => {
  test("a rolled 4×4 board is within 30 KB", async () => {
    expect((await boardPng({ board: roll({ seed: "picture", lang }), path: [] })).length).toBeLessThan(30_000);
  });

  test("the photo reader reads back every letter and every two-letter face", async () => {
    const pairs = new Set(
      Object.values(dice)
        .join(" ")
        .match(/\p{Lu}\p{Ll}/gu),
    );
    const faces = [...alphabet, ...pairs].map((face) => face.toLowerCase());
    const side = faces.length > 25 ? 6 : 5;
    for (let first = 0; first < faces.length; first += side * side) {
      const tiles = Array.from({ length: side * side }, (_, cell) => faces[(first + cell) % faces.length]);
      const board = { rows: side, columns: side, tiles };
      expect(await readBack(board, lang)).toBe(formatBoard(board));
    }
  });
});

test("the photo reader reads back a 4×4 board with a blocked cell", async () => {
  expect(await readBack(parseBoard("SNRT-OI_L-EQuTT-RSAT"), "en")).toBe("SNRT-OI_L-EQuTT-RSAT");
});

test("a path colours its dice and joins them, and its first die is darker", async () => {
  const board = parseBoard("CA-XT");
  const pixels = await pixelsOf(board, [0, 1, 3]);
  const faceOf = (cell) => colourAt(pixels, cornerOf(board, cell).x + 24, cornerOf(board, cell).y + 24);
  expect([0, 1, 2, 3].map(faceOf)).toEqual([COLOURS.path, COLOURS.chosen, COLOURS.die, COLOURS.chosen]);
  const { x, y } = cornerOf(board, 3);
  expect([colourAt(pixels, x, y - 64), colourAt(pixels, x, y + 64)]).toEqual([COLOURS.path, COLOURS.tray]);
  expect(boardSvg({ board, path: [0, 1, 3] })).toContain('<polyline points="88,88 216,88 216,216"');
});

test.each([
  [1, 1, 176, 176],
  [7, 3, 432, 944],
  [16, 16, 1048, 1048],
  [1, 256, 8204, 44],
])("a board of %i×%i is %i by %i pixels", async (rows, columns, width, height) => {
  const board = hiddenBoard({ rows, columns });
  expect(sizeOf(board)).toMatchObject({ width, height });
  expect(await pixelsOf(board)).toMatchObject({ width, height });
  expect(boardSvg({ board, path: [] })).toContain(`width="${width}" height="${height}"`);
});

test("the widest and tallest letters stay off the tray", async () => {
  const board = { rows: 1, columns: 4, tiles: ["щж", "å", "ț", "*"] };
  const [drawn, hidden] = await Promise.all([pixelsOf(board), pixelsOf(hiddenBoard(board))]);
  const trayOf = (pixels) => pixels.data.filter((value, at) => at % 4 === 1 && value === 0x46).length;
  expect(trayOf(drawn)).toBe(trayOf(hidden));
});

test("a letter that the font lacks is refused by name", () => {
  const board = parseBoard("אב-גד");
  expect(canDraw(board)).toBe(false);
  expect(() => boardSvg({ board, path: [] })).toThrow("no letter for the tile “א”");
});

test("a glyph's pixels have the area of its outline, at any scale", () => {
  const square = (from, to) => [
    [from, from],
    [to, from],
    [to, to],
    [from, to],
  ];
  const mask = rasterise([square(0, 40), square(10, 30).reverse()]);
  const areaOf = ({ coverage }) => coverage.reduce((sum, level) => sum + level, 0) / 7;
  expect([mask, shrink(mask, 0.8), shrink(mask, 0.5)].map(areaOf)).toEqual([1200, 768, 300]);
});
