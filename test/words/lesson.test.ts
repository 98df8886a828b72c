import { expect, test } from "vitest";
import { touches } from "../../src/engine/board/board.ts";
import { solve } from "../../src/index.ts";
import { READERS } from "../../src/texts/readers.ts";
import { lessonIn } from "../../src/ui/rules-demo/lesson.ts";
import { built } from "./built.ts";

test.each(READERS)("the rules are shown with everyday words of %s, on a board that offends nobody", (lang) => {
  const { board, frames, task, ...lesson } = lessonIn(lang);
  const { words } = solve(board, built(lang), { min: 3 });
  const spelled = ({ path }) => path.map((cell) => board.tiles[cell]).join("");
  const shown = [...frames.filter(({ verdict }) => verdict === "good"), task].map(spelled);
  expect(lesson.lang).toBe(lang);
  expect(words.filter(({ common }) => common).map(({ word }) => word)).toEqual(expect.arrayContaining(shown));
  expect(words.filter(({ offensive }) => offensive)).toEqual([]);
});

test("they take under twenty seconds, and the refused path breaks one rule only", () => {
  const { board, frames } = lessonIn("own-list", "en");
  const { path } = frames.find(({ verdict }) => verdict === "bad");
  expect(frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0)).toBeLessThan(20_000);
  expect(path.slice(1).every((cell, step) => touches(board, path[step], cell))).toBe(true);
  expect(new Set(path).size).toBe(path.length - 1);
});
