import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_PLAYERS, MAX_WORDS_PER_PLAYER } from "../../../src/engine/game/limits.ts";
import { scoreSheet } from "../../../src/engine/game/sheet.ts";
import { pointsAlone, splitWords } from "../../../src/engine/game/typed-list.ts";
import { Dictionary, parseBoard } from "../../../src/index.ts";
import { BOARD, DICTIONARY, games, SEEDED, sum, worth } from "./games.ts";

const TABLE = [
  { name: "A", words: ["pager", "Lean", "lean", "speak"] },
  { name: "B", words: "LEAN, cleaner\nspeak; nep" },
  { name: "C", words: ["so", " "] },
];
const lines = ({ players }) =>
  players.map(({ points, words }) => `${points}: ${words.map((each) => `${each.word} ${each.status}`).join(", ")}`);

test("shared words are struck from all, and invalid ones carry their cause", () => {
  const sheet = scoreSheet(BOARD, DICTIONARY, TABLE);
  expect(lines(sheet)).toEqual([
    "4: pager scored, lean shared, lean duplicate, speak invalid",
    "5: lean shared, cleaner scored, speak invalid, nep invalid",
    "2: so scored",
  ]);
  expect(sheet.winners).toEqual([1]);
  expect(sheet.players[0].words[3]).toEqual({
    word: "speak",
    status: "invalid",
    points: -1,
    reasons: ["not-on-board"],
    message: "There is no K on the board.",
  });
});

test("a word that the table accepts is scored, or struck, like any other", () => {
  const sheet = scoreSheet(BOARD, DICTIONARY, TABLE, { accept: ["NEP", "speak", "pager"] });
  expect(lines(sheet)[1]).toBe("10: lean shared, cleaner scored, speak shared, nep scored");
  expect(sheet.players[1].words[3]).toMatchObject({ points: 3, accepted: true, reasons: ["not-in-dictionary"] });
  expect(sheet.players[0].words[0]).toEqual({ word: "pager", status: "scored", points: 5 });
});

test("each player has the worth of their words, less the struck ones", () => {
  fc.assert(
    fc.property(games, fc.boolean(), (game, strike) => {
      const players = game.lists.map((words) => ({ name: "", words }));
      const sheet = scoreSheet(game.board, game.dictionary, players, { ...game.options, strike });
      const isStruck = (word) =>
        strike && worth(game, word) > 0 && game.lists.filter((list) => list.includes(word)).length > 1;
      const expected = game.lists.map((list) =>
        sum([...new Set(list)].map((word) => (isStruck(word) ? 0 : worth(game, word)))),
      );
      expect(sheet.players.map(({ points }) => points)).toEqual(expected);
      expect(sheet.players.map(({ words }) => sum(words.map(({ points }) => points)))).toEqual(expected);
      expect(sheet.players.map(({ words }) => words.map(({ word }) => word))).toEqual(game.lists);
    }),
    SEEDED,
  );
});

test("a tie has several winners, and a round in which nothing scored has none", () => {
  const winners = (...lists) =>
    scoreSheet(
      BOARD,
      DICTIONARY,
      lists.map((words) => ({ name: "", words })),
    ).winners;
  expect(winners("lean", "so", "open")).toEqual([0, 2]);
  expect(winners("lean", "lean", "")).toEqual([]);
  expect(winners()).toEqual([]);
});

test("a word is shared however it is spelled", () => {
  const french = Dictionary.fromWords(["cœur"], { lang: "fr" });
  const players = ["cœur", "COEUR"].map((words) => ({ name: "", words }));
  const [first, second] = scoreSheet(parseBoard("1x5:COEUR"), french, players).players;
  expect(first.words).toEqual([{ word: "coeur", status: "shared", points: 0, lang: "fr", spellings: ["cœur"] }]);
  expect(second).toEqual(first);
});

test.each([
  ["lines", "\ufeffpager\r\n\r\nlean\rcôté\n"],
  ["a numbered list", "1. pager\n2) lean\n3.côté"],
  ["bullets", "• pager\n- lean\n* côté"],
  ["a spreadsheet's row", '"pager";"lean";"côté";;'],
  ["a sentence with a no-break space", "pager, lean.\u00a0côté!"],
  ["decomposed accents", "pager\tlean co\u0302te\u0301"],
  ["points written beside the words", "pager (5) lean 4 côté: 4"],
  ["a lettered list", "a) pager b) lean\nc. côté"],
  ["a message with a name and points", "Bob: pager (5 pts), lean 4 points\ncôté = 4 Punkte"],
  ["a name before words with their points", "Bob: pager: 5, lean: 4, côté: 4"],
  ["a name before a numbered list", "Bob: 1. pager 2. lean 3. côté"],
  ["points after the first word only", "pager: 5, lean, côté"],
  ["words between colons", "pager: lean: côté"],
  ["a chat line", "[12:03] Mary Ann: pager lean côté"],
  ["a heading on a line of its own", "Round 2:\npager\nlean\ncôté"],
])("a list pasted as %s reads as its words", (_, text) => {
  expect(splitWords(text)).toEqual(["pager", "lean", "côté"]);
});

test("words that could be a unit or a numeral stay words", () => {
  expect(splitWords("1. points\n2. pts\n3 punt\nvi, a")).toEqual(["points", "pts", "punt", "vi", "a"]);
  expect(splitWords("1. pager 2. point 3. punt")).toEqual(["pager", "point", "punt"]);
  expect(splitWords("1 pager 2 point 3 punt")).toEqual(["pager", "point", "punt"]);
});

test("a number alone is a player's points", () => {
  expect(["12", " -3 pts\n", "0", "12 so", "1 2", ""].map(pointsAlone)).toEqual([
    12,
    -3,
    0,
    undefined,
    undefined,
    undefined,
  ]);
});

test("a player's own shortest word counts for them alone, and strikes nothing on another list", () => {
  const players = [
    { name: "Child", words: "so lean", min: 2 },
    { name: "Adult", words: "so lean" },
  ];
  expect(lines(scoreSheet(BOARD, DICTIONARY, players, { rules: "classic" }))).toEqual([
    "1: so scored, lean shared",
    "0: so invalid, lean shared",
  ]);
});

test("a refused word is quoted as each player typed it", () => {
  const german = Dictionary.fromWords(["Bier"], { lang: "de" });
  const players = ["bär", "baer"].map((words) => ({ name: "", words }));
  const messages = scoreSheet(parseBoard("1x4:BAER"), german, players).players.map(({ words }) => words[0].message);
  expect(messages).toEqual(["“bär” is not in the dictionary.", "“baer” is not in the dictionary."]);
});

test("a word with a hyphen or an apostrophe stays one entry", () => {
  expect(splitWords("x-ray don't")).toEqual(["x-ray", "don't"]);
});

test("the limits are enforced before the board or the dictionary is touched", () => {
  const table = (players, words) => Array(players).fill({ name: "Team", words: Array(words).fill("so") });
  const refusal = (message) => expect.objectContaining({ code: "too-large", message: expect.stringMatching(message) });
  expect(() => scoreSheet(null, null, table(MAX_PLAYERS + 1, 1))).toThrow(refusal(/40 players/));
  expect(() => scoreSheet(null, null, table(1, MAX_WORDS_PER_PLAYER + 1))).toThrow(refusal(/Team.*500 words/));
  expect(() => scoreSheet(null, null, [{ name: "Team", words: "so ".repeat(501) }])).toThrow(refusal(/500 words/));
  expect(scoreSheet(BOARD, DICTIONARY, table(MAX_PLAYERS, MAX_WORDS_PER_PLAYER)).players).toHaveLength(40);
});
