import fc from "fast-check";
import { expect, test } from "vitest";
import { Dictionary, parseBoard, solve } from "../../src/index.ts";
import { guide, wordAlong } from "../../src/pages/front/guide.ts";
import { spellingOf } from "../../src/pages/front/tapping.ts";
import { touching } from "../support/oracle.ts";

const board = parseBoard("oeet spag jnel verc");
const wordsOn = (on, entries) => solve(on, Dictionary.fromWords(entries)).words;
const words = wordsOn(board, [
  { word: "clean", common: true },
  { word: "cleaner", common: false },
  { word: "clap", common: false },
  { word: "pager", common: true, offensive: true },
]);

test.each([
  ["", { steps: [{ tile: "c" }], lit: [15], isRare: false }],
  ["cl", { steps: [{ tile: "e" }], path: [15, 11], isRare: false }],
  ["clean", { steps: [{ tile: "e" }], isRare: true, word: { word: "clean" } }],
  ["clap", { steps: [], word: { word: "clap" } }],
  ["page", { steps: [], backTo: { letters: "" } }],
])("the guide for %j", (letters, expected) => {
  expect(guide(board, words, { letters })).toMatchObject(expected);
});

test("a dead end leads back to the longest start of a word", () => {
  const property = fc.property(fc.nat(7), fc.stringMatching(/^z[a-z]{0,20}$/), (length, rest) => {
    const live = "cleaner".slice(0, length);
    expect(guide(board, words, { letters: live + rest }).backTo.letters).toBe(live);
  });
  fc.assert(property, { seed: 1 });
});

test.each(["", "q"])("after %j, Qu is one step", (letters) => {
  const on = parseBoard("1x3:QuIT");
  expect(guide(on, wordsOn(on, ["quit"]), { letters })).toMatchObject({
    steps: [{ tile: "qu", letters: "qu" }],
    lit: [0],
  });
});

test("through a wild tile, tapped tiles spell an everyday word before a rare one", () => {
  const on = parseBoard("1x3:C*T");
  const found = [{ word: "cat" }, { word: "cut", common: true }, { word: "coat", common: true }];
  expect(wordAlong(on, found, spellingOf(on, [0, 1, 2])).word).toBe("cut");
  expect(wordAlong(on, found, spellingOf(on, [2, 1]))).toBeUndefined();
});

/** Whether some longer or equal path that begins with this one spells a word. */
function leadsToWord(on, entries, path) {
  const spelled = path.map((cell) => on.tiles[cell]).join("");
  if (!entries.some((word) => word.startsWith(spelled))) return false;
  return entries.includes(spelled) || freeAfter(on, path).some((cell) => leadsToWord(on, entries, [...path, cell]));
}

function freeAfter(on, path) {
  return [...on.tiles.keys()].filter(
    (cell) => !path.includes(cell) && (path.length === 0 || touching(on, path.at(-1), cell)),
  );
}

test("following lit tiles, exactly those light up that go on from the tapped path", () => {
  const tiles = fc.array(fc.constantFrom("a", "b", "qu"), { minLength: 9, maxLength: 9 });
  const entries = fc.array(fc.stringMatching(/^(a|b|qu){2,6}$/), { minLength: 1, maxLength: 12 });
  const property = fc.property(tiles, entries, fc.infiniteStream(fc.nat()), (tiles, entries, choices) => {
    const on = { rows: 3, columns: 3, tiles };
    const found = wordsOn(on, entries);
    for (const path = []; ; ) {
      const { lit } = guide(on, found, spellingOf(on, path));
      expect(lit).toEqual(freeAfter(on, path).filter((cell) => leadsToWord(on, entries, [...path, cell])));
      if (lit.length === 0) return;
      path.push(lit[choices.next().value % lit.length]);
    }
  });
  fc.assert(property, { seed: 1 });
});
