import { describe, expect, test } from "vitest";
import { phaseOf, startRound } from "../../../src/engine/game/round.ts";
import { enterWord } from "../../../src/engine/game/solo/enter-word.ts";
import { takeHint } from "../../../src/engine/game/solo/hint.ts";
import { hasMet, meet } from "../../../src/engine/game/solo/met-boards.ts";
import { MOST_WORDS, withWords, wordsOfGame, wordsToPractise } from "../../../src/engine/game/solo/my-words.ts";
import { shareOf, sharesByLength } from "../../../src/engine/game/solo/progress.ts";
import { streakOn } from "../../../src/engine/game/solo/records.ts";
import { Referee } from "../../../src/engine/game/solo/referee.ts";
import { Dictionary, parseBoard } from "../../../src/index.ts";
import { BOARD, DICTIONARY } from "./games.ts";

const LETTERS = { rules: "letters", distinct: false };
const EVERYDAY = "cleaner clean pager panel lean open age pa so".split(" ");
const referee = new Referee(BOARD, DICTIONARY, LETTERS);
const names = (words) => words.map(({ word }) => word);
const play = (words, judge = referee) =>
  words.reduce((round, word) => enterWord(round, judge, word, 0).round, startRound(BOARD, LETTERS, 60, 0));

describe("progress", () => {
  test("counts everyday words, by length, and neither rare nor offensive ones", () => {
    const round = play(["lean", "so", "neap", "peat", "xyz"]);
    expect(shareOf(referee.targets, round)).toEqual({ found: 2, of: 9 });
    const rows = sharesByLength(referee.targets, round).map(({ letters, found, of }) => `${letters}: ${found}/${of}`);
    expect(rows).toEqual(["2: 1/2", "3: 0/1", "4: 1/2", "5: 0/3", "7: 0/1"]);
  });

  test("the last everyday word ends the round", () => {
    expect(phaseOf(play(EVERYDAY.slice(1)), 0)).toBe("playing");
    expect(phaseOf(play(EVERYDAY), 0)).toBe("over");
  });

  test("on a board with no everyday word, every word is sought", () => {
    const rare = Dictionary.fromWords([{ word: "neap", common: false }]);
    expect(names(new Referee(BOARD, rare, LETTERS).targets)).toEqual(["neap"]);
  });
});

describe("a goal", () => {
  const judge = new Referee(BOARD, DICTIONARY, { ...LETTERS, min: 3, goal: ["Jne", "open", "zebra", "so", "gel"] });

  test("its words are valid with or without the dictionary, and those that cannot be played are named", () => {
    expect(names(judge.targets)).toEqual(["jne", "open", "gel"]);
    expect(judge.judge(" JNE ")).toMatchObject({ valid: true, points: 3, spellings: ["Jne"] });
    expect(judge.judge("lean").valid).toBe(true);
    expect(judge.unplayable).toEqual(["zebra", "so"]);
  });

  test("hints lead to its words, or to the one that the player picks, and its last word ends the round", () => {
    const round = play(["open"], judge);
    expect(["jne", "gel"]).toContain(takeHint(round, judge, 0).clue.word);
    for (const word of ["jne", "gel"]) expect(takeHint(round, judge, 0, word).clue).toMatchObject({ word, shown: 1 });
    expect(phaseOf(play(["open", "gel", "jne"], judge), 0)).toBe("over");
  });

  test("it keeps its accents", () => {
    const french = new Referee(parseBoard("CA-EF"), Dictionary.fromWords(["face"], { lang: "fr" }), {
      ...LETTERS,
      goal: ["café"],
    });
    expect(french.judge("cafe")).toMatchObject({ valid: true, spellings: ["café"] });
  });
});

test("a wild tile spells a word not yet found", () => {
  const wild = new Referee(parseBoard("1x3:C*T"), Dictionary.fromWords(["cat", "cut"]), LETTERS);
  expect([[], ["cat"], ["cat", "cut"]].map((found) => wild.spell([0, 1, 2], found))).toEqual(["cat", "cut", "cat"]);
  expect(wild.spell([0, 1], [])).toBe("c*");
});

test("a board that was met is known however it is turned, in its language only", () => {
  const met = meet([], BOARD, "en");
  const turned = { ...BOARD, tiles: BOARD.tiles.toReversed() };
  expect([hasMet(met, turned, "en"), hasMet(met, BOARD, "fr"), hasMet(met, parseBoard("AB-CD"), "en")]).toEqual([
    true,
    false,
    false,
  ]);
});

test("a streak runs over a month's end, lasts until today is over, and is not mended late", () => {
  const days = ["2027-03-02", "2027-03-01", "2027-02-28", "2027-02-26"].map((day) => ({ day, isOnTime: true }));
  days.push({ day: "2027-02-27", isOnTime: false });
  expect(["2027-03-02", "2027-03-03", "2027-03-04"].map((today) => streakOn(days, today))).toEqual([3, 3, 0]);
});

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
