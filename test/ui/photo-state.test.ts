import { expect, test } from "vitest";
import { parseBoard } from "../../src/engine/board/parse.ts";
import { reduce, START } from "../../src/ui/board-entry/photo/state.ts";

const after = (...actions) => actions.reduce(reduce, START);
const FOUND = { type: "find", reading: { board: parseBoard("ab-cd"), doubtful: [1, 2], corners: [] } };
const MISSED = { type: "miss", width: 200, height: 100 };

test("mending a tile ends its doubt and no other's", () => {
  const { reading, mending } = after(FOUND, { type: "pick", cell: 2 }, { type: "mend", tile: "qu" });
  expect([reading.board.tiles, reading.doubtful, mending]).toEqual([["a", "b", "qu", "d"], [1], undefined]);
});

test("a second tap on a letter mends nothing more", () => {
  const mended = after(FOUND, { type: "pick", cell: 2 }, { type: "mend", tile: "x" });
  expect(reduce(mended, { type: "mend", tile: "y" })).toBe(mended);
});

test("corners start in the middle, and stay where the player put them when they too give no board", () => {
  expect(after(MISSED)).toMatchObject({ miss: "noBoard", outline: { corners: { 0: { x: 65, y: 15 } }, size: 4 } });
  const outline = { corners: [], size: 5 };
  expect(after(MISSED, { type: "read", outline }, MISSED)).toEqual({
    step: "outlining",
    outline,
    miss: "stillNoBoard",
  });
});

test("mends outlive a reading with other corners, unless those frame other tiles", () => {
  const found = (text) => ({ type: "find", reading: { board: parseBoard(text), doubtful: [0], corners: [] } });
  const outline = { corners: [], size: 4 };
  const steps = [
    FOUND,
    { type: "pick", cell: 0 },
    { type: "mend", tile: "x" },
    { type: "outline", outline },
    { type: "read", outline },
  ];
  expect(after(...steps, found("eb-cf")).reading).toMatchObject({ board: { tiles: [..."xbcf"] }, doubtful: [] });
  expect(after(...steps, found("cd-ef")).reading.board.tiles).toEqual([..."cdef"]);
});
