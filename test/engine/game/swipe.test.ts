import fc from "fast-check";
import { expect, test } from "vitest";
import { neighbours } from "../../../src/engine/board/board.ts";
import { parseBoard } from "../../../src/index.ts";
import { cellAt, slide, tap } from "../../../src/ui/tray/swipe.ts";
import { BOARD, SEEDED } from "./games.ts";

const centre = (cell, dx = 0, dy = 0) => ({ x: (cell % 4) + 0.5 + dx, y: Math.floor(cell / 4) + 0.5 + dy });

/** A finger that comes down on the first point and reports `samples` points on its way to each next one. */
function swipe(points, samples = 1, board = BOARD) {
  let [at] = points;
  let path = [cellAt(board, at)];
  for (const to of points.slice(1)) {
    const from = at;
    for (let step = 1; step <= samples; step++) {
      const next = { x: from.x + ((to.x - from.x) * step) / samples, y: from.y + ((to.y - from.y) * step) / samples };
      path = slide(board, path, at, next);
      at = next;
    }
  }
  return path;
}
const through = (...cells) => swipe(cells.map((cell) => centre(cell)));

test("a diagonal does not catch the tiles beside it, even when it bows towards one", () => {
  expect(swipe([centre(0), centre(5)], 20)).toEqual([0, 5]);
  expect(swipe([centre(0), { x: 1.2, y: 0.8 }, centre(5)], 20)).toEqual([0, 5]);
});

test("a fast swipe skips no tile", () => {
  expect(through(0, 3)).toEqual([0, 1, 2, 3]);
  expect(through(15, 0)).toEqual([15, 10, 5, 0]);
});

test("sliding back undoes, slowly or fast", () => {
  expect(through(0, 1, 2, 1)).toEqual([0, 1]);
  expect(through(0, 3, 0, 4)).toEqual([0, 4]);
});

test("crossing an earlier tile or leaving the board loses nothing", () => {
  expect(through(0, 1, 5, 0)).toEqual([0, 1, 5]);
  expect(swipe([centre(0), centre(1), centre(1, 0, -2), centre(3, 0, -2), centre(3)])).toEqual([0, 1]);
});

test("a blocked cell is never taken, nor jumped", () => {
  const board = parseBoard("A_CD-EFGH-IJKL-MNOP");
  expect(swipe([centre(0), centre(3)], 1, board)).toEqual([0]);
  expect(cellAt(board, centre(1))).toBeUndefined();
});

test("a finger that comes down takes the whole square, and nothing outside the board", () => {
  const points = [centre(5, 0.49, -0.49), centre(4, -0.6), centre(3, 0.6), centre(12, 0, 0.6)];
  expect(points.map((point) => cellAt(BOARD, point))).toEqual([5, undefined, undefined, undefined]);
});

test("any word swiped with an unsteady finger, at any speed, is that word", () => {
  const wobble = fc.integer({ min: -20, max: 20 }).map((hundredths) => hundredths / 100);
  const turns = fc.array(fc.tuple(fc.nat(15), wobble, wobble), { minLength: 2, maxLength: 12 });
  fc.assert(
    fc.property(turns, fc.integer({ min: 1, max: 30 }), (steps, samples) => {
      const [path, points] = [[], []];
      for (const [turn, dx, dy] of steps) {
        const free = path.length ? neighbours(BOARD, path.at(-1)).filter((cell) => !path.includes(cell)) : [turn];
        if (free.length === 0) break;
        path.push(free[turn % free.length]);
        points.push(centre(path.at(-1), dx, dy));
      }
      expect(swipe(points, samples)).toEqual(path);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test("a tap adds a touching tile, goes back to an earlier one, or starts afresh", () => {
  expect(tap(BOARD, [], 5)).toEqual([5]);
  expect(tap(BOARD, [0, 1], 6)).toEqual([0, 1, 6]);
  expect(tap(BOARD, [0, 1, 6], 1)).toEqual([0, 1]);
  expect(tap(BOARD, [0, 1], 15)).toEqual([15]);
});
