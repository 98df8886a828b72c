import { expect, test } from "vitest";
import { solveWithGoal } from "../../../src/engine/game/goal-search.ts";
import { Dictionary, hint, parseBoard, solve } from "../../../src/index.ts";

const board = parseBoard("oeet-spag-jnel-verc");
const dictionary = Dictionary.fromWords(["age", "ape", "clean", "page", "panel", { word: "pee", offensive: true }]);
const wordsOf = ({ words }) => words.map(({ word }) => word);

test("the longest words come first, each length in alphabetical order", () => {
  expect(wordsOf(solve(board, dictionary, { order: "longest" })).join(" ")).toBe("clean panel page age ape pee");
});

test("a limit cuts the list and leaves the totals", () => {
  const { count, points } = solve(board, dictionary);
  const cut = solve(board, dictionary, { order: "longest", limit: 1, paths: true });
  expect(cut).toMatchObject({ count, points, words: [{ word: "clean", path: [15, 11, 10, 6, 9] }] });
  expect(solve(board, dictionary, { limit: 0 })).toMatchObject({ count, words: [] });
});

test("a goal's words are ordered and counted with the others", () => {
  const solution = solveWithGoal(board, dictionary, { goal: ["cleaner"], order: "longest", limit: 2 });
  expect([solution.count, wordsOf(solution)]).toEqual([7, ["cleaner", "clean"]]);
});

test("a bad order or limit is refused", () => {
  expect(() => solve(board, dictionary, { order: "shortest" as never })).toThrow("alphabetical, longest");
  expect(() => solve(board, dictionary, { limit: -1 })).toThrow("limit");
});

test("a hint leads to an offensive word only when it is asked to", () => {
  expect(hint(board, dictionary, "pe").letters).toEqual([]);
  expect(hint(board, dictionary, "pe", { list: "all" }).letters).toMatchObject([{ letter: "e" }]);
});
