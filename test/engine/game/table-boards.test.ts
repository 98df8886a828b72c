import { expect, test } from "vitest";
import { rollForTable } from "../../../src/engine/game/table/boards.ts";
import { tally } from "../../../src/index.ts";
import { built } from "../../words/built.ts";

const seedsOf = (game) => (attempt) => `${game} ${attempt}`;

test.each(["fr sv de", "en pl cs", "pl it nl"])("a roll for %s has everyday words for everyone", (langs) => {
  const [table, ...guests] = langs.split(" ").map(built);
  for (let game = 0; game < 10; game++) {
    const board = rollForTable(table, guests, { seeds: seedsOf(game) });
    const counts = [table, ...guests].map((each) => tally(board, each, { list: "common", min: 3 }).count);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(32);
  }
});

test("a guest with another alphabet does not change the roll", () => {
  const options = { seeds: seedsOf(0) };
  expect(rollForTable(built("fr"), [built("ru")], options)).toEqual(rollForTable(built("fr"), [], options));
});
