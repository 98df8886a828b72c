import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { casualRoll, dailyRoll } from "../../../src/engine/game/casual-roll.ts";
import { dayOf } from "../../../src/engine/game/day.ts";
import { diceOf, roll, shake } from "../../../src/engine/game/dice.ts";
import { SeededRandom } from "../../../src/engine/game/random.ts";
import { SIZES } from "../../../src/engine/game/sizes.ts";
import { Dictionary, formatBoard, parseBoard, tally } from "../../../src/index.ts";
import { LANGUAGES } from "../../../src/languages/index.ts";
import { SEEDED, sum } from "./games.ts";

const SETS = LANGUAGES.flatMap(({ code }) => SIZES.map((size) => [code, size]));

/** Whether each tile can be given a die of its own that has it, by augmenting paths. */
function comesFrom(dice, tiles) {
  const tileOf = [];
  const place = (tile, tried) =>
    dice.some((faces, die) => {
      if (tried.has(die) || !faces.includes(tile)) return false;
      tried.add(die);
      if (tileOf[die] !== undefined && !place(tileOf[die], tried)) return false;
      tileOf[die] = tile;
      return true;
    });
  return tiles.length === dice.length && tiles.every((tile) => place(tile, new Set()));
}

/** How many standard deviations the χ² of these counts lies from that of equally likely outcomes. */
function unevenness(counts, outcomes) {
  const expected = sum([...counts.values()]) / outcomes;
  const seen = sum([...counts.values()].map((count) => (count - expected) ** 2 / expected));
  const chiSquared = seen + (outcomes - counts.size) * expected;
  return Math.abs(chiSquared - (outcomes - 1)) / Math.sqrt(2 * (outcomes - 1));
}

const count = (counts, key) => counts.set(key, (counts.get(key) ?? 0) + 1);

describe("a roll", () => {
  test.each(SETS)("in %s at size %i uses each die once, and its notation reads back", (lang, size) => {
    const dice = diceOf(lang, size);
    expect(dice.map((faces) => faces.length)).toEqual(Array(size * size).fill(6));
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (seed) => {
        const board = roll({ seed, size, lang });
        expect(comesFrom(dice, board.tiles)).toBe(true);
        expect(parseBoard(formatBoard(board), { lang })).toEqual(board);
      }),
      { ...SEEDED, numRuns: 50 },
    );
  });

  test.each(SIZES)("at size %i puts every face of every die in every place equally often", (size) => {
    const cells = size * size;
    const dice = Array.from({ length: cells }, (_, die) => [0, 1, 2, 3, 4, 5].map((face) => die * 6 + face));
    const [placed, pairs] = [new Map(), new Map()];
    // Seeds that differ in one digit are the hardest case for a generator.
    for (let seed = 0; seed < 20_000; seed++) {
      const faces = shake(dice, new SeededRandom(`${seed}`));
      for (const [cell, face] of faces.entries()) count(placed, face * cells + cell);
      count(pairs, `${Math.floor(faces[0] / 6)} ${Math.floor(faces[1] / 6)}`);
    }
    expect(unevenness(placed, cells * cells * 6)).toBeLessThan(4);
    expect(unevenness(pairs, cells * (cells - 1))).toBeLessThan(4);
  });

  test("has no bias where the bound does not divide the generator's range", () => {
    const random = new SeededRandom("bias");
    const thirds = new Map();
    for (let draw = 0; draw < 9000; draw++) count(thirds, Math.floor(random.below(3 * 2 ** 30) / 2 ** 30));
    expect(unevenness(thirds, 3)).toBeLessThan(4);
  });

  test("is the same for a seed typed composed or decomposed", () => {
    expect(roll({ seed: "e\u0301te\u0301" })).toEqual(roll({ seed: "été" }));
  });

  test("refuses a size or a language that has no dice", () => {
    expect(() => roll({ seed: "", size: 7 })).toThrow("“size” cannot be “7”. Choose one of: 4, 5, 6.");
    expect(() => roll({ seed: "", lang: "xx" })).toThrow(expect.objectContaining({ code: "unknown-language" }));
  });
});

describe("a casual roll", () => {
  /** Every three tiles in a row or a column, read both ways: enough words to make that board a fair one. */
  function wordsOn({ tiles }) {
    const across = [0, 1, 4, 5, 8, 9, 12, 13].map((cell) => [cell, cell + 1, cell + 2]);
    const down = [0, 1, 2, 3, 4, 5, 6, 7].map((cell) => [cell, cell + 4, cell + 8]);
    const bent = [0, 1, 2, 4, 5, 6, 8, 9, 10].flatMap((cell) => [4, 5].map((step) => [cell, cell + 1, cell + step]));
    const paths = [...across, ...down, ...bent].flatMap((path) => [path, path.toReversed()]);
    return paths.map((path) => path.map((cell) => tiles[cell]).join(""));
  }
  const seeds = (attempt) => `try ${attempt}`;

  test("stops at the first fair board, and names the seed that gives it", () => {
    const board = roll({ seed: "try 3" });
    const dictionary = Dictionary.fromWords([...wordsOn(board), ...wordsOn(roll({ seed: "try 5" }))]);
    expect(casualRoll(dictionary, { seeds })).toEqual({ board, seed: "try 3" });
  });

  test("counts neither rare nor offensive words", () => {
    const on = (seed, flags) => wordsOn(roll({ seed })).map((word) => ({ word, ...flags }));
    const dictionary = Dictionary.fromWords([
      ...on("try 0", { common: false }),
      ...on("try 1", { common: true, offensive: true }),
      ...on("try 2", { common: true }),
    ]);
    expect(casualRoll(dictionary, { seeds }).seed).toBe("try 2");
  });

  const offensive = (words) => words.map((word) => ({ word, offensive: true }));
  const topRow = (seed, size = 4) => roll({ seed, size }).tiles.slice(0, 4).join("");

  test("passes over a fair board that spells an offensive word of four letters, but not of three", () => {
    const fair = ["try 0", "try 1"].flatMap((seed) => wordsOn(roll({ seed })));
    const seedWith = (word) => casualRoll(Dictionary.fromWords([...fair, ...offensive([word])]), { seeds }).seed;
    expect(seedWith(topRow("try 0"))).toBe("try 1");
    expect(seedWith(topRow("try 0").slice(0, 3))).toBe("try 0");
  });

  test("goes on until a 5×5 board is clean, and takes the cleanest of its 6×6 tries", () => {
    const rows = (size) => Array.from({ length: 60 }, (_, attempt) => topRow(seeds(attempt), size));
    for (const size of [5, 6]) {
      const dictionary = Dictionary.fromWords(offensive(rows(size)));
      const offences = (seed) => tally(roll({ seed, size }), dictionary).count;
      const cleanestTry = Math.min(...Array.from({ length: 40 }, (_, attempt) => offences(seeds(attempt))));
      expect(offences(casualRoll(dictionary, { seeds, size }).seed)).toBe(size === 5 ? 0 : cleanestTry);
    }
  });

  test("is fair and clean in each of several dictionaries", () => {
    const fairOn = (...attempts) => attempts.flatMap((attempt) => wordsOn(roll({ seed: seeds(attempt) })));
    const first = Dictionary.fromWords(fairOn(0, 2, 4));
    const second = Dictionary.fromWords([...fairOn(1, 2, 4), ...offensive([topRow("try 2")])]);
    expect(casualRoll([first, second], { seeds }).seed).toBe("try 4");
  });

  test("settles for the best board when the list is too thin", () => {
    const dictionary = Dictionary.fromWords(wordsOn(roll({ seed: "try 7" })).slice(0, 20));
    expect(casualRoll(dictionary, { seeds }).seed).toBe("try 7");
  });

  test("takes the dictionary's dice, and new seeds each time", () => {
    const french = Dictionary.fromWords(["mère"], { lang: "fr" });
    const { board, seed } = casualRoll(french);
    expect(board).toEqual(roll({ seed, lang: "fr" }));
    expect(casualRoll(french).seed).not.toBe(seed);
  });

  test("gives one board for a whole day by the local calendar", () => {
    const [morning, night] = [new Date(2027, 2, 9, 0, 0), new Date(2027, 2, 9, 23, 59)];
    const dictionary = Dictionary.fromWords(wordsOn(roll({ seed: "2027-03-09.2" })));
    expect(dayOf(night)).toBe("2027-03-09");
    expect(dailyRoll(dictionary, morning).seed).toBe("2027-03-09.2");
    expect(dailyRoll(dictionary, night)).toEqual(dailyRoll(dictionary, morning));
    expect(dailyRoll(dictionary, new Date(2027, 2, 10)).seed).toMatch(/^2027-03-10/);
  });
});
