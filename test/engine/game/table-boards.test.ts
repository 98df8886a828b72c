import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import catalog from "#catalog" with { type: "json" };
import { DATA } from "../../../scripts/paths.ts";
import { rollForTable } from "../../../src/engine/game/table/boards.ts";
import { Dictionary, tally } from "../../../src/index.ts";

const loadDictionary = async (lang) =>
  Dictionary.fromBytes(await readFile(join(DATA, catalog.dictionaries[lang].packed.key)));
const seedsOf = (game) => (attempt) => `${game} ${attempt}`;

test.each([["fr sv de"], ["en pl cs"], ["pl it nl"]])(
  "a roll for %s has everyday words for everyone",
  async (langs) => {
    const [table, ...guests] = await Promise.all(langs.split(" ").map((lang) => loadDictionary(lang)));
    for (let game = 0; game < 10; game++) {
      const board = rollForTable(table, guests, { seeds: seedsOf(game) });
      const counts = [table, ...guests].map((each) => tally(board, each, { list: "common", min: 3 }).count);
      expect(Math.min(...counts)).toBeGreaterThanOrEqual(32);
    }
  },
);

test("a guest with another alphabet does not change the roll", async () => {
  const [french, russian] = await Promise.all([loadDictionary("fr"), loadDictionary("ru")]);
  const options = { seeds: seedsOf(0) };
  expect(rollForTable(french, [russian], options)).toEqual(rollForTable(french, [], options));
});
