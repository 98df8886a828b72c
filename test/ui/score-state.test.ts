import { describe, expect, test } from "vitest";
import { judgeRound, scoresOf } from "../../src/engine/game/table/results.ts";
import { needsScoring } from "../../src/engine/game/table/table.ts";
import { gameView } from "../../src/engine/game/table/view.ts";
import { Dictionary, parseBoard } from "../../src/index.ts";
import { reviveSheet } from "../../src/pages/score/client/saved.ts";
import { tryHandIn } from "../../src/pages/score/hand-in.ts";
import { offeredWords, toggleWord } from "../../src/pages/score/offered-words.ts";
import { isWriting, shownPad, shownRound } from "../../src/pages/score/sheet.ts";
import { blankState, reduceScore, SHEET_VERSION } from "../../src/pages/score/state.ts";
import { typingOf } from "../../src/ui/board-entry/typing.ts";
import { BOARD, DICTIONARY } from "../engine/game/games.ts";
import released from "./released/sheet-2.json" with { type: "json" };

const DICTIONARIES = {
  en: DICTIONARY,
  fr: Dictionary.fromWords(["chat", "sol", "roi", "chaise"], { lang: "fr" }),
  sv: Dictionary.fromWords(["mor", "sol"], { lang: "sv" }),
};
const noRule = () => undefined;
const handInRound = (state) => tryHandIn(state, noRule);

/** Runs the actions as the page does: each round is scored once it needs that, and the sheet goes through storage. */
function run(actions, start = blankState()) {
  return actions.flat().reduce((before, action) => {
    let state = reduceScore(before, action, handInRound);
    for (const round of state.kept.sheet.table.rounds.filter(needsScoring)) {
      const judgement = judgeRound(round, round.board, [], (lang) => DICTIONARIES[lang]);
      state = reduceScore(state, { type: "scored", round, ...scoresOf(round, judgement) }, handInRound);
    }
    return { ...state, kept: reviveSheet(JSON.parse(JSON.stringify(state.kept)), SHEET_VERSION, noRule) };
  }, start);
}

const board = { type: "take-board", typing: typingOf(BOARD) };
const lists = (...texts) => texts.map((text, player) => ({ type: "type-list", player, text }));
const handIn = { type: "hand-in", now: 0 };
const round = (...texts) => [board, ...lists(...texts), handIn];
const [next, undo] = [{ type: "next-round" }, { type: "undo" }];
const show = (round) => ({ type: "show", round });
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
    const child = { type: "set-part", player: 1, changes: { min: 2, bonus: 3 } };
    expect(totals(run([round("so", "so"), { type: "correct" }, child, handIn]))).toEqual([0, 4]);
  });

  describe("that is corrected after later ones", () => {
    const open = run([round("pager", "lean"), next, round("", "age"), next, show(1), { type: "correct" }]);
    const link = { board: parseBoard("TEAM-OPEN"), terms: { lang: "en", rules: "letters", distinct: false } };

    test.each([show(2), { type: "end-game" }, { type: "follow-link", link }])("counts when left by $type", (leave) => {
      const state = run([lists("cleaner"), leave], open);
      expect([totals(state), state.kept.sheet.isCorrecting]).toEqual([[5, 2], false]);
    });

    test("takes a head start, for itself alone", () => {
      const state = run([{ type: "set-part", player: 1, changes: { bonus: 3 } }, show(2)], open);
      expect(game(state).players[1].points).toEqual([4, 1, null]);
    });

    test("stays open while it cannot be scored", () => {
      const { fault, kept } = run([lists("4 + 5"), show(2)], open);
      expect([fault.kind, kept.sheet.shown, shownPad(kept.sheet).typed[0]]).toEqual(["unreadable", 1, "4 + 5"]);
    });
  });

  test("judges each list in its player's language", () => {
    const state = run([
      { type: "set", changes: { lang: "fr" } },
      { type: "add-player" },
      { type: "set-part", player: 2, changes: { lang: "sv" } },
      { type: "take-board", typing: typingOf(parseBoard("CHAT-MISE-LORN-UDEP")) },
      lists("chat sol roi", "roi", "mor sol chaise"),
      handIn,
    ]);
    expect(totals(state)).toEqual([2, 0, 6]);
    expect(game(run([next], state)).players.map(({ lang }) => lang)).toEqual(["fr", "fr", "sv"]);
  });

  test("gives a latecomer no points for the rounds before", () => {
    const state = run([round("pager", ""), next, { type: "add-player" }, round("", "", "lean")]);
    expect(game(state).players[2].points).toEqual([null, 1]);
  });
});

describe("a game", () => {
  test("ends at its target, and then has no next round", () => {
    const state = run([{ type: "set", changes: { rounds: 0, target: 25 } }, lists("30", "4"), handIn, next]);
    expect([game(state).champions, state.kept.sheet.pads.length]).toEqual([[0], 1]);
  });

  test.each([{ type: "remove-player", player: 0 }, { type: "new-game" }, { type: "end-game" }, next])(
    "can undo $type",
    (action) => {
      const before = run(round("pager", "lean"));
      expect(run([action], before).kept.sheet).not.toEqual(before.kept.sheet);
      expect(run([action, undo], before).kept.sheet).toEqual(before.kept.sheet);
    },
  );

  test.each([
    ["after a round", [], [2, 1]],
    ["with an empty round open", [next, board], [2, 1]],
    ["with lists typed, which count", [next, board, lists("", "cleaner")], [2, 6]],
  ])("ends %s, and the next game has the same settings", (_, then, expected) => {
    const firstTo100 = { type: "set", changes: { rounds: 0, target: 100 } };
    const ended = run([firstTo100, round("pager", "lean"), ...then, { type: "end-game" }]);
    expect([game(ended).over, totals(ended), isWriting(ended.kept.sheet)]).toEqual([true, expected, false]);
    const again = game(run([{ type: "new-game" }, round("pager", "lean")], ended));
    expect(again).toMatchObject({ over: false, settings: { rounds: 0, target: 100 } });
  });

  test("in teams counts a word once, also in the rounds before there were teams", () => {
    const played = run([{ type: "add-player" }, round("pager lean", "lean age", "pager open")]);
    const teams = (count) => game(run([{ type: "set", changes: { teams: count } }], played)).teams;
    expect(teams(2).map(({ total }) => total)).toEqual([3, 1]);
    expect(teams(1)).toEqual([{ team: 1, total: 5 }]);
  });

  test("shows a round's best words when it is first scored, and not after a correction", () => {
    const scored = run(round("pager", ""));
    expect([scored, run([{ type: "correct" }, handIn], scored)].map((each) => each.isShowingWords)).toEqual([
      true,
      undefined,
    ]);
  });

  test("cannot undo what was typed since", () => {
    expect(run([round("pager", ""), next, lists("lean")]).kept.undo).toBeNull();
  });
});

describe("a link", () => {
  const link = { board: parseBoard("TEAM-OPEN"), terms: { lang: "en", rules: "letters", distinct: false } };
  const open = { type: "open-link", link };

  test("fills an empty sheet at once, and asks nothing when it is opened again", () => {
    const state = run([open, lists("team", ""), open]);
    expect([state.link, totals(run([handIn], state))]).toEqual([undefined, [4, 0]]);
  });

  test("that is pasted brings its rules with its board", () => {
    const pasted = { type: "take-board", typing: typingOf(link.board), terms: link.terms };
    expect(totals(run([pasted, lists("team", ""), handIn]))).toEqual([4, 0]);
  });

  test("changes nothing in a sheet under way until it is followed, and then leaves scored rounds alone", () => {
    const before = run(round("pager", ""));
    expect(run([open], before)).toEqual({ ...before, link });
    expect(totals(run([open, { type: "follow-link", link }, lists("team", ""), handIn], before))).toEqual([6, 0]);
  });
});

test("a sheet of version 2 goes on whole from the middle of its second round", () => {
  const kept = reviveSheet(released.data, released.version, noRule);
  expect(kept).toMatchObject(released.data);
  expect(totals({ kept })).toEqual([3, 5, 4]);
  expect(totals(run([handIn, show(1), { type: "correct" }, handIn], { kept }))).toEqual([5, 17, 7]);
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
    expect(reviveSheet(JSON.parse(JSON.stringify(kept)), SHEET_VERSION)).toEqual(kept);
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
