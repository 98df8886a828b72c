import fc from "fast-check";
import { expect, test } from "vitest";
import { touches } from "../../../src/engine/board/board.ts";
import { parseBoard } from "../../../src/engine/board/parse.ts";
import { nudge } from "../../../src/engine/game/nudge.ts";
import { Dictionary } from "../../../src/engine/lexicon/dictionary.ts";
import { clueFrom } from "../../../src/engine/meanings/clue.ts";

/** Every word that some path spells, by trying every path. */
function spellable(board, words) {
  const fits = (rest, path) =>
    rest === "" ||
    board.tiles.some((tile, cell) => {
      const piece = tile === "*" ? rest[0] : tile;
      const isFree = !path.includes(cell) && (path.length === 0 || touches(board, path.at(-1), cell));
      return piece !== "" && isFree && rest.startsWith(piece) && fits(rest.slice(piece.length), [...path, cell]);
    });
  return words.filter(({ word }) => fits(word, []));
}

const KINDS = [{ basic: true, common: true }, { common: true }, {}, { offensive: true }];
const boards = fc
  .array(fc.constantFrom("a", "b", "c", "a", "b", "ab", "*", ""), { minLength: 6, maxLength: 6 })
  .map((tiles) => ({ rows: 2, columns: 3, tiles }));
const entries = fc.uniqueArray(fc.record({ word: fc.stringMatching(/^[abc]{1,6}$/), kind: fc.nat(3) }), {
  selector: ({ word }) => word,
  minLength: 8,
  maxLength: 30,
});

test("passing word after word leads to every harmless one of three letters or more, easiest first, tile by tile", () => {
  let led = 0;
  const property = fc.property(boards, entries, (board, words) => {
    const dictionary = Dictionary.fromWords(words.map(({ word, kind }) => ({ word, ...KINDS[kind] })));
    const due = spellable(board, words).filter(({ word, kind }) => word.length >= 3 && kind < 3);
    const found = [];
    for (const _ of due) {
      const { word, path, length } = nudge(board, dictionary, { found, step: 99 });
      const pieces = path.map((cell) => board.tiles[cell].replace("*", "."));
      expect(word).toMatch(new RegExp(`^${pieces.join("")}$`));
      expect(path.every((cell, at) => at === 0 || touches(board, path[at - 1], cell))).toBe(true);
      expect([new Set(path).size, length]).toEqual([path.length, word.length]);
      for (const step of path.keys()) {
        const letters = word.slice(0, pieces.slice(0, step).join("").length);
        expect(nudge(board, dictionary, { found, step })).toEqual({ length, letters, path: path.slice(0, step) });
      }
      found.push(word);
    }
    expect(nudge(board, dictionary, { found, step: 1 })).toMatchObject({ length: 0, letters: "", path: [] });
    expect(found.toSorted()).toEqual(due.map(({ word }) => word).sort());
    const effort = found.map((word) => 10 * due.find((each) => each.word === word).kind + Math.abs(word.length - 4));
    expect(effort).toEqual(effort.toSorted((a, b) => a - b));
    led += found.length;
  });
  fc.assert(property, { seed: 1 });
  expect(led).toBeGreaterThan(100);
});

const board = parseBoard("MU-ER");
const french = Dictionary.fromWords(["mûre", "rue", "mu"], { lang: "fr" });

test("a found word counts in any spelling, a goal comes first, and the rules hold", () => {
  expect(nudge(board, french, { step: 4 }).word).toBe("mure");
  expect(nudge(board, french, { step: 4, found: [" MÛRE"] }).word).toBe("rue");
  expect(nudge(board, french, { step: 4, goal: ["ému"] }).word).toBe("emu");
  expect(nudge(board, french, { found: ["mure"], min: 4 }).length).toBe(0);
});

test.each([-1, 1.5, Number.NaN])("a step of %d is refused", (step) => {
  expect(() => nudge(board, french, { step })).toThrow(/step/);
});

test("a clue never holds its word", () => {
  const definition = { word: "tables", lemma: "table", translations: ["Table", "a tablé", "desk"], senses: [] };
  expect(clueFrom(definition)).toEqual({ clue: "desk" });
  expect(clueFrom({ ...definition, translations: ["table"], picture: "🪑" })).toEqual({ picture: "🪑" });
});
