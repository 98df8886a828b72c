import { describe, expect, test } from "vitest";
import { judgeRound, scoresOf } from "../../src/engine/game/table/results.ts";
import { needsScoring } from "../../src/engine/game/table/table.ts";
import { gameView } from "../../src/engine/game/table/view.ts";
import { parseBoard } from "../../src/index.ts";
import { reviveSheet } from "../../src/pages/score/client/saved.ts";
import { offeredWords, toggleWord } from "../../src/pages/score/offered-words.ts";
import { isWriting, shownPad, shownRound } from "../../src/pages/score/sheet.ts";
import { blankState, reduceScore } from "../../src/pages/score/state.ts";
import { typingOf } from "../../src/ui/board-entry/typing.ts";
import { BOARD, DICTIONARY } from "../engine/game/games.ts";

/** Runs the actions as the page does: each round is scored once it needs that, and the sheet goes through storage. */
function run(actions, start = blankState()) {
  return actions.flat().reduce((before, action) => {
    let state = reduceScore(before, action);
    for (const round of state.kept.sheet.table.rounds.filter(needsScoring)) {
      const scores = scoresOf(judgeRound(round, round.board, [], DICTIONARY));
      state = reduceScore(state, { type: "scored", round, scores });
    }
    return { ...state, kept: reviveSheet(JSON.parse(JSON.stringify(state.kept)), 2) };
  }, start);
}

const board = { type: "takeBoard", typing: typingOf(BOARD) };
const lists = (...texts) => texts.map((text, player) => ({ type: "typeList", player, text }));
const handIn = { type: "handIn", now: 0 };
const round = (...texts) => [board, ...lists(...texts), handIn];
const [next, undo] = [{ type: "nextRound" }, { type: "undo" }];
const game = ({ kept }) => gameView(kept.sheet.table);
const totals = (state) => game(state).players.map(({ total }) => total);

describe("a round", () => {
  test("is scored by classic rules, from lists as people write them", () => {
    expect(totals(run(round("a) pager b) lean", "Bob: cleaner (5 pts), lean")))).toEqual([2, 5]);
  });

  test("takes points alone with no board, and beside words with one", () => {
    expect(totals(run([lists("12", "-3 pts"), handIn]))).toEqual([12, -3]);
    expect(totals(run(round("12", "pager")))).toEqual([12, 2]);
  });

  test.each([
    [["pager", "3"], { kind: "noBoard" }],
    [["", ""], { kind: "noBoard" }],
    [["3", "4 + 5"], { kind: "unreadable", player: 1 }],
    [["so ".repeat(501), ""], { kind: "tooManyWords", player: 0 }],
  ])("that cannot be scored stays as it was typed, case %#", (texts, fault) => {
    const state = run([lists(...texts), handIn]);
    expect([state.fault, isWriting(state.kept.sheet), shownPad(state.kept.sheet).typed]).toEqual([
      fault,
      true,
      { ...texts },
    ]);
  });

  test("can be corrected after later ones, under its own rules", () => {
    const played = run([
      round("pager", "zzz"),
      next,
      { type: "set", changes: { rules: "letters" } },
      round("lean", ""),
    ]);
    const open = run([{ type: "show", round: 1 }, { type: "correct" }], played);
    expect(shownPad(open.kept.sheet).typed).toEqual({ 0: "pager", 1: "zzz" });
    expect(totals(run([lists("pager", "cleaner"), handIn], open))).toEqual([6, 5]);
  });

  test("takes a handicap that is given while it is corrected", () => {
    const child = { type: "seat", player: 1, changes: { min: 2, bonus: 3 } };
    expect(totals(run([round("so", "so"), { type: "correct" }, child, handIn]))).toEqual([0, 4]);
  });

  test("gives a latecomer no points for the rounds before", () => {
    const state = run([round("pager", ""), next, { type: "addPlayer" }, round("", "", "lean")]);
    expect(game(state).players[2].points).toEqual([null, 1]);
  });
});

describe("a game", () => {
  test("ends at its target, and then has no next round", () => {
    const state = run([{ type: "set", changes: { rounds: 0, target: 25 } }, lists("30", "4"), handIn, next]);
    expect([game(state).champions, state.kept.sheet.pads.length]).toEqual([[0], 1]);
  });

  test.each([{ type: "removePlayer", player: 0 }, { type: "newGame" }, { type: "endGame" }, next])(
    "can undo $type",
    (action) => {
      const before = run(round("pager", "lean"));
      expect(run([action], before).kept.sheet).not.toEqual(before.kept.sheet);
      expect(run([action, undo], before).kept.sheet).toEqual(before.kept.sheet);
    },
  );

  test("cannot undo what was typed since", () => {
    expect(run([round("pager", ""), next, lists("lean")]).kept.undo).toBeNull();
  });
});

describe("a link", () => {
  const link = { board: parseBoard("TEAM-OPEN"), terms: { lang: "en", rules: "letters", distinct: false } };
  const open = { type: "openLink", link };

  test("fills an empty sheet at once, and asks nothing when it is opened again", () => {
    const state = run([open, lists("team", ""), open]);
    expect([state.link, totals(run([handIn], state))]).toEqual([undefined, [4, 0]]);
  });

  test("changes nothing in a sheet under way until it is followed, and then leaves scored rounds alone", () => {
    const before = run(round("pager", ""));
    expect(run([open], before)).toEqual({ kept: before.kept, link });
    expect(totals(run([open, { type: "followLink", link }, lists("team", ""), handIn], before))).toEqual([6, 0]);
  });
});

describe("a sheet of version 1", () => {
  const stored = {
    lang: "en",
    options: { rules: "classic", min: 4, distinct: true },
    strike: false,
    draft: { rows: 2, columns: 3, tiles: ["qu", "i", "t", "", "e", "s"] },
    timer: { length: 120000, spent: 30000, since: null },
    seats: [
      { name: "Red", words: "quiet\nqit", earlier: [7, -1] },
      { name: "", words: "quiet", earlier: [null, 3] },
    ],
    accept: ["qit"],
    points: [3, 2],
  };

  test.each([
    ["scored", stored.points, [3, 2]],
    ["still being written", null, [null, null]],
  ])("opens whole when its round is %s", (_, points, third) => {
    const kept = reviveSheet({ ...stored, points }, 1, () => undefined);
    const { sheet } = kept;
    expect(game({ kept }).players).toMatchObject([
      { name: "Red", points: [7, -1, third[0]] },
      { name: "", points: [null, 3, third[1]] },
    ]);
    expect(shownPad(sheet)).toMatchObject({ typing: { draft: stored.draft }, typed: { 0: "quiet\nqit", 1: "quiet" } });
    expect(shownRound(sheet)).toMatchObject({
      terms: { ...stored.options, lang: "en", strike: false },
      allowed: ["qit"],
    });
    expect([sheet.timer, isWriting(sheet)]).toEqual([stored.timer, points === null]);
    expect(reviveSheet(JSON.parse(JSON.stringify(kept)), 2)).toEqual(kept);
  });

  test("has earlier rounds that can be corrected", () => {
    const kept = reviveSheet(stored, 1, () => undefined);
    expect(totals(run([{ type: "show", round: 1 }, { type: "correct" }, lists("8"), handIn], { kept }))).toEqual([
      10, 5,
    ]);
  });
});

test("the others' words are offered once each, and a tap adds or removes only its own word", () => {
  expect(offeredWords(["1. Lean 2. so", "lean, age", "12"], "SO")).toEqual([
    { word: "age", isTaken: false },
    { word: "lean", isTaken: false },
    { word: "so", isTaken: true },
  ]);
  expect(toggleWord("clean,\nleans", "lean")).toBe("clean,\nleans lean ");
  expect(toggleWord("clean Lean leans", "lean")).toBe("clean leans");
});
