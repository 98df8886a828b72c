import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, Dictionary, hint, solve, tally } from "../../../src/index.ts";
import { hintOf, pointsOf, reasonsOf, touching, validWords } from "../../support/oracle.ts";

const RUNS = { seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 60) };

// The method changes past 32 and past 64 spots; a two-letter tile is two spots.
const SHAPES = [
  [1, 1],
  [1, 7],
  [6, 1],
  [2, 2],
  [3, 3],
  [4, 4],
  [5, 5],
  [5, 6],
  [4, 8],
  [1, 32],
  [3, 11],
  [33, 1],
  [6, 6],
  [2, 31],
  [2, 32],
  [7, 9],
  [8, 8],
  [1, 64],
  [5, 13],
  [9, 10],
];

const TILE_SETS = {
  "few letters": [..."aabbc", ""],
  "many letters": [..."abcdefghijklmnopqrstuvwxyz"],
  "two-letter tiles and blocked cells": [..."abcdehnqtuabcdehnqtu", "qu", "th", "an", "ee", "", ""],
  "wild tiles": [..."abcdefghijklmaabbcc", "*", "*", "qu", "ab", ""],
};

/** Words that widen the alphabet: to letters that share bits with the board's, and to two symbols for a letter. */
const foreign = (count) => String.fromCodePoint(...Array.from({ length: count }, (_, index) => 0x4e00 + index));
const WIDENING = [undefined, foreign(38).repeat(4), undefined, foreign(65), undefined];

const options = fc.record(
  {
    rules: fc.constantFrom("letters", "classic", "big", "super", "hunt"),
    min: fc.integer({ min: 0, max: 4 }),
    distinct: fc.boolean(),
    list: fc.constantFrom("all", "family", "common"),
  },
  { requiredKeys: [] },
);

/** The letters along a walk that may cross itself or stop inside a tile, so that it is often nearly a word. */
function walk(board, [start, trim, ...turns]) {
  let cell = start % board.tiles.length;
  let word = board.tiles[cell];
  for (const turn of turns) {
    const near = [...board.tiles.keys()].filter((to) => touching(board, cell, to));
    cell = near[turn % near.length] ?? cell;
    word += board.tiles[cell];
  }
  word = word.replaceAll("*", (_, at) => "abcxyz"[(start + at) % 6]);
  return (trim % 8 === 0 ? word.slice(1) : word) || "z";
}

function scenarios([rows, columns], tileSet, longest) {
  const dice = fc.array(fc.noBias(fc.nat(999)), { minLength: 2, maxLength: longest + 1, size: "max" });
  return fc
    .record({
      tiles: fc.array(fc.noBias(fc.constantFrom(...tileSet)), { minLength: rows * columns, maxLength: rows * columns }),
      walks: fc.array(fc.tuple(dice, fc.boolean(), fc.boolean()), { minLength: 8, maxLength: 24 }),
      wide: fc.noBias(fc.nat(WIDENING.length - 1)),
      cut: fc.nat(3),
      options,
    })
    .map(({ tiles, walks, wide, cut, options }) => {
      const board = { rows, columns, tiles };
      const all = walks.flatMap(([turns, common, offensive]) => {
        const word = walk(board, turns);
        return [
          { word, common, offensive },
          { word: word.slice(0, cut + 1), common: offensive, offensive: false },
        ];
      });
      if (WIDENING[wide]) all.push({ word: WIDENING[wide], common: true, offensive: false });
      const entries = [...new Map(all.map((entry) => [entry.word, entry])).values()];
      return {
        board,
        entries,
        options,
        prefix: all[0].word.slice(0, cut),
        stranger: walk(board, walks[0][0].toReversed()),
      };
    });
}

function expectPath(board, { word, path, wild = [] }) {
  expect(wild.map(({ cell }) => cell)).toEqual(path.filter((cell) => board.tiles[cell] === "*"));
  expect(path.map((cell) => wild.find((each) => each.cell === cell)?.letter ?? board.tiles[cell]).join("")).toBe(word);
  const withoutWilds = { ...board, tiles: board.tiles.map((tile) => tile.replace("*", "")) };
  if (wild.length > 0) expect(reasonsOf(withoutWilds, [], word, {})).toContain("not-on-board");
  expect(new Set(path).size).toBe(path.length);
  expect(path.slice(1).every((cell, index) => touching(board, path[index], cell))).toBe(true);
}

describe.each(Object.entries(TILE_SETS))("on boards of %s", (name, tileSet) => {
  test.each(SHAPES)("%i×%i, every search agrees with brute force", (rows, columns) => {
    const property = fc.property(scenarios([rows, columns], tileSet, /few|wild/.test(name) ? 6 : 10), (scenario) => {
      const { board, entries, options, prefix, stranger } = scenario;
      const dictionary = Dictionary.fromWords(entries);
      const expected = validWords(board, entries, options);
      const points = expected.reduce((sum, word) => sum + pointsOf(word, options.rules), 0);

      const solution = solve(board, dictionary, { ...options, paths: true });
      expect(solution.words.map(({ word }) => word)).toEqual(expected);
      expect(solution).toMatchObject({ count: expected.length, points });
      expect(tally(board, dictionary, options)).toEqual({ count: expected.length, points });
      for (const found of solution.words) {
        const { word, common, offensive = false } = found;
        expect(entries).toContainEqual({ word, common, offensive });
        expectPath(board, found);
      }

      const { isWord, letters } = hint(board, dictionary, prefix, options);
      expect({ isWord, letters }).toEqual(hintOf(board, entries, prefix, { list: "family", ...options }));

      for (const word of [stranger, ...entries.slice(0, 6).map((entry) => entry.word)]) {
        const reasons = reasonsOf(board, entries, word, options);
        const verdict = check(board, dictionary, word, options);
        const valid = reasons.length === 0;
        expect(verdict).toMatchObject({ valid, reasons, points: valid ? pointsOf(word, options.rules) : 0 });
        if (!reasons.includes("not-on-board")) expectPath(board, verdict);
      }
    });
    fc.assert(property, RUNS);
  });
});
