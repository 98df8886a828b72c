import { describe, expect, test } from "vitest";
import { check, Dictionary, hint, parseBoard, solve, tally } from "../../../src/index.ts";
import { texts as fr } from "../../../src/texts/generated/fr/engine.ts";

const board = parseBoard("OEET-SPAG-JNEL-VERC");
const dictionary = Dictionary.fromWords("cleaner clean lean opera open pants panel pager speak team".split(" "));
const wordsOf = ({ words }) => words.map(({ word }) => word).join(" ");

test("solve gives the board, the totals and the words", () => {
  expect(solve(board, Dictionary.fromWords(["open"]), { paths: true })).toEqual({
    board: "OEET-SPAG-JNEL-VERC",
    lang: "custom",
    count: 1,
    points: 4,
    words: [{ word: "open", points: 4, common: true, path: [0, 5, 10, 9] }],
    notes: [],
  });
  expect(wordsOf(solve(board, dictionary))).toBe("clean cleaner lean open pager panel");
  expect(wordsOf(solve(board, dictionary, { distinct: true }))).toBe("clean lean open pager panel");
});

test.each([
  ["pa", false, "gn"],
  [" CLEAN ", true, "e"],
  ["ope", false, "n"],
  ["", false, "clop"],
  ["spe", false, ""],
  ["p4", false, ""],
])("the hint for %j", (prefix, isWord, letters) => {
  const answer = hint(board, dictionary, prefix);
  expect([answer.isWord, answer.letters.map(({ letter }) => letter).join("")]).toEqual([isWord, letters]);
});

test.each([
  ["OEET-SPAG-JNEL-VERC", "Pager", {}, "“pager” is valid: 5 points."],
  ["OEET-SPAG-JNEL-VERC", "speak", {}, "There is no K on the board."],
  ["OEET-SPAG-JNEL-VERC", "opt", {}, "P does not touch T."],
  ["OEET-SPAG-JNEL-VERC", "papa", {}, "The word needs P 2 times, and the board has only 1."],
  ["T*-AB", "toe", {}, "The word needs wild tiles for O, E, and the board has only 1."],
  ["1x4:T*XP", "top", {}, "O does not touch P."],
  ["1x5:TOXOP", "top", {}, "After TO, no P is within reach."],
  ["1x5:TOXXT", "tot", {}, "The word would have to use a tile twice."],
  ["QuA-TI", "qat", {}, "The Qu tile must be used whole."],
  ["QuA-TI", "tau", {}, "The Qu tile must be used whole."],
  ["AB-CD", "aa", { min: 3, distinct: true }, /at least 3 letters.*needs A 2 times.*A comes more than once/],
  ["AB-CD", "aa", { texts: fr }, "Il faut 2 fois la lettre A"],
])("on %s, the message for %s helps", (text, word, options, message) => {
  const own = Dictionary.fromWords([word]);
  expect(check(parseBoard(text), own, word, options).message).toMatch(message);
});

test("a word outside the chosen list is told from one that is no word", () => {
  const rare = Dictionary.fromWords([{ word: "open" }]);
  expect(check(board, rare, "open", { list: "common" }).message).toBe("“open” is a word, but not in the chosen list.");
  expect(check(board, rare, "lean").message).toBe("“lean” is not in the dictionary.");
});

describe("a lone Q", () => {
  const lone = parseBoard("qi-tx");
  const words = Dictionary.fromWords(["qi", "quit"]);

  test("is the letter Q, and every answer names the option", () => {
    const notes = [expect.stringContaining("“qu” option")];
    expect(solve(lone, words)).toMatchObject({ words: [{ word: "qi" }], notes });
    expect(hint(lone, words, "q")).toMatchObject({ letters: [{ letter: "i" }], notes });
    expect(check(lone, words, "quit")).toMatchObject({ valid: false, notes });
  });

  test("is Qu with the option, and counts two letters", () => {
    expect(solve(lone, words, { qu: true })).toMatchObject({ board: "QuI-TX", points: 4, notes: [] });
    expect(hint(lone, words, "q", { qu: true }).letters).toEqual([{ letter: "u", words: 1, cells: [0] }]);
  });
});

test("a wild tile stands for any one letter, scores as it, and is named in paths", () => {
  const wild = parseBoard("c*-ta");
  const words = Dictionary.fromWords(["cat", "coat", "caté", "quat"]);
  expect(solve(wild, words, { paths: true }).words).toEqual([
    { word: "cat", points: 3, common: true, path: [0, 3, 2] },
    {
      word: "cate",
      points: 4,
      common: true,
      spellings: ["caté"],
      path: [0, 3, 2, 1],
      wild: [{ cell: 1, letter: "e" }],
    },
    { word: "coat", points: 4, common: true, path: [0, 1, 3, 2], wild: [{ cell: 1, letter: "o" }] },
  ]);
  expect(check(wild, words, "c4t")).toMatchObject({ path: [], message: expect.stringContaining("no 4 on the board") });
});

test("a skipped title is noted", () => {
  expect(solve(parseBoard("Our game\noeet spag jnel verc"), dictionary).notes).toEqual([
    "“Our game” was skipped, since it is not part of the board.",
  ]);
});

test.each([
  [
    "bad-parameter",
    "Choose one of: letters, classic, big, super",
    () => tally(board, dictionary, { rules: "toString" }),
  ],
  ["bad-parameter", "Choose one of: all, family, common", () => solve(board, dictionary, { list: "rare" })],
  ["bad-parameter", "“min” must be a whole number", () => solve(board, dictionary, { min: 2.5 })],
  ["bad-parameter", "Enter a word", () => check(board, dictionary, " ")],
  ["too-large", "at most 512 letters", () => hint(board, dictionary, "a".repeat(513))],
])("%s: %s", (code, cause, search) => {
  expect(search).toThrow(expect.objectContaining({ code, message: expect.stringContaining(cause) }));
});
