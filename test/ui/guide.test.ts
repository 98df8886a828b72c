import fc from "fast-check";
import { expect, test } from "vitest";
import { check, Dictionary, hint, parseBoard } from "../../src/index.ts";
import { guide } from "../../src/ui/pages/front/guide.ts";

const board = parseBoard("oeet spag jnel verc");
const dictionary = Dictionary.fromWords([
  { word: "clean", common: true },
  { word: "cleaner", common: false },
  { word: "clap", common: false },
  { word: "pager", common: true, offensive: true },
]);
const guideFor = (prefix) =>
  guide(prefix, "all", {
    hint: (start, list) => hint(board, dictionary, start, { list }),
    check: (word) => check(board, dictionary, word),
  });

test.each([
  ["", { letters: [{ letter: "c" }], isRare: false }],
  ["cl", { letters: [{ letter: "e" }], isRare: false }],
  ["clean", { letters: [{ letter: "e" }], isRare: true, isWord: true }],
  ["clap", { letters: [], isWord: true }],
  ["page", { letters: [], backTo: "" }],
])("the guide for %j", async (prefix, expected) => {
  expect(await guideFor(prefix)).toMatchObject(expected);
});

test("a dead end leads back to the longest start of a word", async () => {
  const property = fc.asyncProperty(fc.nat(7), fc.stringMatching(/^z[a-z]{0,20}$/), async (length, rest) => {
    const live = "cleaner".slice(0, length);
    expect((await guideFor(live + rest)).backTo).toBe(live);
  });
  await fc.assert(property, { seed: 1 });
});
