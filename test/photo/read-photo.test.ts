import { describe, expect, test } from "vitest";
import { drawBoard } from "../../scripts/photo/draw-board.ts";
import { SeededRandom } from "../../src/engine/game/random.ts";
import { readPhoto } from "../../src/photo/index.ts";
import { Refusal } from "../../src/refusal.ts";

const FOUR = "ABCD-EFGH-JKLM-NPRS";
const FIVE = "TUVWX-YZOIE-QuARST-LNDEB-MAGHK";
const SIX = "SEATRN-LOPEDA-GThERKS-BUYACE-HAnTFIR-WEDLOV";

const boardIn = async (picture, options = {}) => (await readPhoto(picture, options)).board;
const codeOf = (reading) => reading.then(JSON.stringify, (error) => error instanceof Refusal && error.code);
const box = (left, top, right, bottom) =>
  [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ] as const;

describe("a drawn board", () => {
  test.each([
    [FOUR, "tray"],
    [FIVE, "darkDice"],
    [SIX, "tray"],
    ["LUVeA-KNPR-SZEA-MWDT", "screen"],
  ])("%s in the style %s is read, with its corners", async (board, style) => {
    const picture = drawBoard(board, { style });
    const reading = await readPhoto(picture);
    expect(reading.board).toBe(board);
    expect(reading.doubtful.length).toBeLessThan(4);
    for (const [at, { x, y }] of reading.corners.entries()) {
      expect(Math.hypot(x - picture.corners[at].x, y - picture.corners[at].y)).toBeLessThan(12);
    }
  });

  test("a missing die is blocked, and doubtful", async () => {
    const { board, doubtful } = await readPhoto(drawBoard("_BCD-EF_H-JKLM-NPRS"));
    expect(board).toBe("_BCD-EF_H-JKLM-NPRS");
    expect(doubtful).toEqual(expect.arrayContaining([0, 6]));
  });

  test("a picture of more pixels than are looked at gives its corners in its own pixels", async () => {
    const { board, corners } = await readPhoto(
      drawBoard(FOUR, { style: "paper", width: 1400, height: 300, corners: box(0.7, 0.1, 0.88, 0.9) }),
    );
    expect(board).toBe(FOUR);
    expect(corners[2].x / 1400).toBeCloseTo(0.88, 1);
  });
});

test("a tray is read, not the crisper figure in the leaflet beside it", async () => {
  const size = { width: 1000, height: 600 };
  const photo = drawBoard("_BCD-EF_H-JKLM-NPRS", { ...size, corners: box(0.04, 0.1, 0.54, 0.9) });
  const leaflet = drawBoard("TUVW-YZOE-ARST-LNDB", {
    ...size,
    style: "paper",
    corners: box(0.64, 0.2, 0.88, 0.6),
  });
  photo.data = photo.data.map((value, at) => ((at >> 2) % size.width > 600 ? leaflet.data[at] : value));
  expect(await boardIn(leaflet)).toBe("TUVW-YZOE-ARST-LNDB");
  expect(await boardIn(photo)).toBe("_BCD-EF_H-JKLM-NPRS");
});

describe("the language", () => {
  const accented = drawBoard("ÑÄÅŁ-EFGH-JKØM-NPRS", { style: "paper" });

  test("without one, accents stay", async () => {
    expect(await boardIn(accented)).toBe("ÑÄÅŁ-EFGH-JKØM-NPRS");
  });

  test("its rule folds the tiles, and a letter that it lacks is doubtful", async () => {
    const { board, doubtful } = await readPhoto(accented, { lang: "de" });
    expect(board).toMatch(/^NAeA/);
    expect(doubtful).toContain(3);
  });

  test("Russian is read in Cyrillic, where an E on its side is no Ш", async () => {
    // The lower rows are drawn with the Latin letters that look the same.
    expect(await boardIn(drawBoard("БГДЖ-ИПШЯ-ABEK-MHOP"), { lang: "ru" })).toBe("БГДЖ-ИПШЯ-АВЕК-МНОР");
  });
});

describe("no board", () => {
  test("a blank, a noisy and a tiny picture", async () => {
    const random = new SeededRandom("noise");
    const noise = new Uint8Array(300 * 200 * 4).map(() => random.below(256));
    expect(await codeOf(readPhoto({ width: 300, height: 200, data: noise }))).toBe("no-board");
    expect(await codeOf(readPhoto({ width: 300, height: 200, data: noise.fill(200) }))).toBe("no-board");
    expect(await codeOf(readPhoto({ width: 1, height: 1, data: new Uint8Array(4) }))).toBe("no-board");
  });

  test("a pattern of rings", async () => {
    expect(await codeOf(readPhoto(drawBoard("OOOO-OOOO-OOOO-OOOO", { style: "paper" })))).toBe("no-board");
  });

  test.each([
    ["a 4×4 with a row out of the picture", FOUR, box(0.15, 0.2, 0.85, 1.28)],
    ["a 5×5 with a row out of the picture", FIVE, box(0.15, 0.1, 0.85, 1.23)],
  ])("%s is not guessed at", async (_, board, corners) => {
    expect(await codeOf(readPhoto(drawBoard(board, { corners, width: 400, height: 300 })))).toBe("no-board");
  });
});

describe("corners and size overrule the search", () => {
  const picture = drawBoard(FIVE, { style: "paper", corners: box(0.2, 0.1, 0.8, 0.9) });

  test("rough corners, in either direction, pick out part of a grid", async () => {
    const corners = box(120, 56, 440, 364).map(([x, y]) => ({ x, y }));
    const reading = await readPhoto(picture, { corners: [0, 3, 2, 1].map((at) => corners[at]), size: 4 });
    expect(reading).toMatchObject({ board: "TUVW-YZOI-QuARS-LNDE", corners });
  });

  test("corners alone find the size", async () => {
    expect(await boardIn(picture, { corners: picture.corners })).toBe(FIVE);
  });

  test.each([
    { size: 7 },
    { size: "4" },
    { corners: [] },
    { corners: null },
    { corners: [0, 2, 1, 3].map((at) => picture.corners[at]) },
    { corners: picture.corners.with(0, { x: Number.NaN, y: 0 }) },
  ])("%j is refused", async (options) => {
    expect(await codeOf(readPhoto(picture, options))).toBe("bad-parameter");
  });
});

test.each([
  { width: 2, height: 2, data: new Uint8Array(12) },
  { width: 2, height: 2, data: new Float32Array(16) },
  { width: -2, height: -2, data: new Uint8Array(16) },
  { width: 0.5, height: 8, data: new Uint8Array(16) },
  undefined,
])("pixels that do not match their size are refused (%#)", async (pixels) => {
  expect(await codeOf(readPhoto(pixels))).toBe("bad-parameter");
});
