import { describe, expect, test } from "vitest";
import { phaseOf, startRound } from "../../../src/engine/game/round.ts";
import { enterWord } from "../../../src/engine/game/solo/enter-word.ts";
import { hasMet, meet } from "../../../src/engine/game/solo/met-boards.ts";
import { nudgeTo, pressBulb } from "../../../src/engine/game/solo/nudging.ts";
import { shareOf, sharesByLength } from "../../../src/engine/game/solo/progress.ts";
import { streakOn } from "../../../src/engine/game/solo/records.ts";
import { Referee } from "../../../src/engine/game/solo/referee.ts";
import { Dictionary, parseBoard } from "../../../src/index.ts";
import { BOARD, DICTIONARY } from "./games.ts";

const LETTERS = { rules: "letters", distinct: false };
const EVERYDAY = "cleaner clean pager panel lean open age".split(" ");
const referee = new Referee(BOARD, DICTIONARY, LETTERS);
const names = (words) => words.map(({ word }) => word);
const play = (words, judge = referee) =>
  words.reduce((round, word) => enterWord(round, judge, word, 0).round, startRound(BOARD, LETTERS, 60, 0));

describe("progress", () => {
  test("counts everyday words, by length, and no rare, offensive or very short one", () => {
    const round = play(["lean", "so", "neap", "peat", "xyz"]);
    expect(shareOf(referee.targets, round)).toEqual({ found: 1, of: 7 });
    const rows = sharesByLength(referee.targets, round).map(({ letters, found, of }) => `${letters}: ${found}/${of}`);
    expect(rows).toEqual(["3: 0/1", "4: 1/2", "5: 0/3", "7: 0/1"]);
  });

  test("the last everyday word ends the round", () => {
    expect(phaseOf(play(EVERYDAY.slice(1)), 0)).toBe("playing");
    expect(phaseOf(play(EVERYDAY), 0)).toBe("over");
  });

  test("a word of two letters scores, but is never sought and ends no round", () => {
    const short = new Referee(BOARD, Dictionary.fromWords(["so", "pa"]), LETTERS);
    const round = play(["so"], short);
    expect([short.targets, round.guesses[0].points, phaseOf(round, 0)]).toEqual([[], 2, "playing"]);
    expect(pressBulb(round, short, [], [])).toBe(round);
  });

  test("on a board with no everyday word, every word is sought", () => {
    const rare = Dictionary.fromWords([{ word: "neap", common: false }]);
    expect(names(new Referee(BOARD, rare, LETTERS).targets)).toEqual(["neap"]);
  });
});

describe("the bulb", () => {
  test("gives a word's clue and then a tile a press, and counts only what is new", () => {
    let round = play([]);
    const shown = Array.from({ length: 6 }, () => {
      round = pressBulb(round, referee, [], []);
      return round.clue.shown;
    });
    expect([shown, round.hintsUsed, round.clue.word.length]).toEqual([[0, 1, 2, 3, 4, 4], 5, 4]);
  });

  test("goes on from the tiles that the player has begun with", () => {
    expect(pressBulb(play([]), referee, [15, 11], []).clue).toMatchObject({ word: "clean", shown: 3 });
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
    expect(["jne", "gel"]).toContain(pressBulb(round, judge, [], []).clue.word);
    expect(nudgeTo(round, judge.targets[2]).clue).toMatchObject({ word: "gel", shown: 0 });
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
