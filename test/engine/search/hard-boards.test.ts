import { expect, test } from "vitest";
import { comb, randomBoard, rings, runsOfA, square } from "../../../scripts/bench/boards.ts";
import { PointerTrie } from "../../../scripts/bench/pointer-trie.ts";
import { BitBoard } from "../../../src/engine/search/bit-board.ts";
import { Budget } from "../../../src/engine/search/budget.ts";
import { Harvest } from "../../../src/engine/search/harvest.ts";
import { searchAll } from "../../../src/engine/search/method.ts";
import { createPathSearch } from "../../../src/engine/search/path-search.ts";
import { makeQuery } from "../../../src/engine/search/query.ts";
import { check, Dictionary, hint, parseBoard, solve, tally } from "../../../src/index.ts";
import { A_TO_Z } from "../../../src/languages/fold.ts";

const runs = Dictionary.fromWords(runsOfA(256));

function workOf(board, dictionary, options = {}) {
  const query = makeQuery(board, dictionary, options);
  const budget = new Budget(board);
  const harvest = new Harvest(query);
  searchAll(query, harvest, budget);
  return { count: harvest.count, steps: budget.steps, retreats: budget.retreats };
}

test.each([4, 5, 6, 10])("a board of A's with a side of %i has a run of every length that fits", (side) => {
  const board = square(side, () => "a");
  expect(tally(board, runs).count).toBe(side * side);
  expect(hint(board, runs, "aa").letters).toEqual([
    { letter: "a", words: side * side - 2, cells: [...board.tiles.keys()] },
  ]);
  expect(check(board, runs, "a".repeat(side * side + 1)).reasons).toEqual(["not-on-board"]);
});

test.each([
  ["AAA_A-AAA_A-AAA_A-AAA_A-AAA_A", 15],
  ["AAA_AA-AAA_AA-AAA_AA-AAA_AA-AAA_AA-AAA_AA", 18],
  ["AAA_AA-AAA_AA-AAAAAA-AAA_AA-AAA_AA-AAA_AA", 31],
])("on %s, where counting letters is not enough, the longest run has %i", (board, longest) => {
  expect(tally(parseBoard(board), runs).count).toBe(longest);
});

test.each([false, true])("rings take about a step for each cell (distinct: %s)", (distinct) => {
  const work = workOf(rings(A_TO_Z), Dictionary.fromWords([A_TO_Z]), { distinct });
  expect(work).toEqual({ count: 1, steps: 51 * 51 + (distinct ? 0 : 26), retreats: 0 });
});

test.each([5, 9])("the distinct-letter search does no work for words that repeat a letter, on a side of %i", (side) => {
  const distinct = ["abc", "cab"];
  const words = Dictionary.fromWords([...distinct, "abcabc", "abccccccc", "cabbbbbbc"]);
  const board = randomBoard(side, "abc");
  const work = workOf(board, words, { distinct: true });
  expect(work).toMatchObject({ count: 2, retreats: 0 });
  // The bitmask search spends one step on seeing that a word's letters are used up.
  expect(work.steps).toBeLessThanOrEqual(workOf(board, Dictionary.fromWords(distinct), { distinct: true }).steps + 2);
  expect(workOf(board, words).steps).toBeGreaterThan(work.steps + 2);
});

test("a hopeless search is refused, and the next one is none the worse", () => {
  const tooHard = expect.objectContaining({ code: "too-hard" });
  const teeth = comb(12);
  expect(() => solve(teeth, runs)).toThrow(tooHard);
  expect(() => hint(teeth, runs, "a")).toThrow(tooHard);
  expect(() => check(teeth, runs, teeth.tiles.join(""))).toThrow(tooHard);
  expect(tally(parseBoard("aa-aa"), runs).count).toBe(4);
});

test.each([4, 6])("wild tiles that spell too many words to list are refused, and still counted (side %i)", (side) => {
  const letters = [..."abcdefghijklmnop"];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const dictionary = Dictionary.fromWords(pairs.flatMap((start) => pairs.map((end) => start + end)));
  const board = square(side, (row, column) => (row < 2 && column < 2 ? "*" : "z"));
  expect(() => solve(board, dictionary)).toThrow(expect.objectContaining({ code: "too-hard" }));
  expect(tally(board, dictionary).count).toBe(16 ** 4);
});

test("a wild tile makes up for a letter when a word resists", () => {
  expect(tally(parseBoard("AAA_AA-AAA_AA-AAA*AA-AAA_AA-AAA_AA-AA*_AA"), runs).count).toBe(31);
  expect(tally(parseBoard("A*A_A-AAA_A-AAA_*-AAA_A-AAA_A"), runs).count).toBe(15);
});

test("a count is not misled by the words of a board that was counted long before", () => {
  const dictionary = Dictionary.fromWords(["tea", "sob"]);
  const [tea, sob] = [parseBoard("te-ax"), parseBoard("so-bx")];
  for (const between of [253, 254, 255]) {
    for (let count = 0; count < between; count++) tally(sob, dictionary);
    expect(tally(tea, dictionary).count).toBe(1);
  }
});

test("when paths overflow their queue, frontiers take over and miss nothing", () => {
  const board = parseBoard("AAAABC-AAAADE-AAAAFG-HIJKLM-NOPQRS-TUVWXY");
  const dictionary = Dictionary.fromWords([...runsOfA(13), "aaaaaaaabc", A_TO_Z]);
  const query = makeQuery(board, dictionary, {});
  const bitBoard = new BitBoard();
  bitBoard.load(board, dictionary);
  expect(createPathSearch(bitBoard)(query, new Harvest(query))).toBe(false);
  expect(solve(board, dictionary).count).toBe(13);
});

test("a large board gets the textbook search's total, and a path for every word", () => {
  const words = Array.from({ length: 3000 }, (_, index) =>
    (index ** 2).toString(8).replace(/./g, (digit) => A_TO_Z[digit]),
  );
  const board = randomBoard(40, "abcdefghijkl");
  const solution = solve(board, Dictionary.fromWords(words), { rules: "classic", paths: true });
  expect(solution.count).toBeGreaterThan(1000);
  expect(solution.points).toBe(new PointerTrie(words).points(board));
  expect(solution.words.filter(({ word, path }) => path.map((cell) => board.tiles[cell]).join("") !== word)).toEqual(
    [],
  );
});
