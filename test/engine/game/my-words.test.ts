import { describe, expect, test } from "vitest";
import { startRound } from "../../../src/engine/game/round.ts";
import { enterWord } from "../../../src/engine/game/solo/enter-word.ts";
import { MOST_WORDS, withWords, wordsOfGame, wordsToPractise } from "../../../src/engine/game/solo/my-words.ts";
import { Referee } from "../../../src/engine/game/solo/referee.ts";
import { BOARD, DICTIONARY } from "./games.ts";

const LETTERS = { rules: "letters", distinct: false };
const EVERYDAY = "cleaner clean pager panel lean open age pa so".split(" ");
const referee = new Referee(BOARD, DICTIONARY, LETTERS);
const names = (words) => words.map(({ word }) => word);
const play = (words, judge = referee) =>
  words.reduce((round, word) => enterWord(round, judge, word, 0).round, startRound(BOARD, LETTERS, 60, 0));

describe("my words", () => {
  const ofRound = (startedAt, words) => wordsOfGame({ lang: "en", startedAt, round: play(words) }, referee);
  const outcomes = (words) => Object.fromEntries(words.map(({ word, outcome }) => [word, outcome]));

  test("a round adds what was found and the everyday words missed, and an untouched one adds nothing", () => {
    expect(outcomes(ofRound(1, ["neap", "peat", ...EVERYDAY.slice(2, -1)]))).toEqual({
      ...Object.fromEntries(["neap", ...EVERYDAY.slice(2, -1)].map((word) => [word, "found"])),
      cleaner: "missed",
      clean: "missed",
    });
    expect(ofRound(1, [])).toEqual([]);
  });

  test("the later round decides, and a look-up forgets nothing", () => {
    const lookUp = { lang: "en", word: "open", at: 3, isLookedUp: true };
    const words = [ofRound(2, ["lean"]), ofRound(1, ["open"]), [lookUp]].reduce(withWords, []);
    expect(outcomes(words)).toMatchObject({ lean: "found", open: "missed" });
    expect(words[0]).toEqual({ ...lookUp, outcome: "missed", roundAt: 2 });
  });

  test("when the list is full the oldest go, but not those that were looked up", () => {
    const many = Array.from({ length: MOST_WORDS + 1 }, (_, at) => ({
      lang: "en",
      word: `${at}`,
      at,
      isLookedUp: at === 0,
    }));
    expect(names(withWords([], many).slice(-2))).toEqual(["2", "0"]);
  });

  test("a practice board takes missed words, and no two much alike", () => {
    expect(wordsToPractise(ofRound(1, ["open"]))).toEqual(["cleaner", "pager", "panel", "lean", "age"]);
  });
});
