import { describe, expect, test } from "vitest";
import { formatCode, makeCode, readCode } from "../../../src/engine/game/table/code.ts";
import { GRACE_MS } from "../../../src/engine/game/table/limits.ts";
import { reduceTable } from "../../../src/engine/game/table/reduce.ts";
import { champions, isOver, standings, teamStandings } from "../../../src/engine/game/table/standings.ts";
import { newTable, tablePhase } from "../../../src/engine/game/table/table.ts";
import { DROP_ACCENTS } from "../../../src/languages/fold.ts";
import { findLanguage } from "../../../src/languages/index.ts";
import { BOARD } from "./games.ts";

const SETTINGS = { lang: "en", rules: "letters", distinct: false, strike: true, time: 10, rounds: 0, target: 0 };
const END = SETTINGS.time * 1000;

/** Each step is an action, or a number: the time from then on. */
function play(steps, settings = {}) {
  let now = 0;
  let table = newTable({ ...SETTINGS, ...settings });
  for (const step of [{ type: "join", name: "Ann" }, { type: "join", name: "Bo" }, ...steps]) {
    if (typeof step === "number") now = step;
    table = reduceTable(table, typeof step === "number" ? { type: "tick" } : step, now);
  }
  return table;
}

const start = (round = 1) => ({ type: "start", round, board: BOARD });
const deliver = (player, words, more) => ({ type: "deliver", round: 1, player, words, ...more });
const scored = (round, scores, teamScores) => [
  start(round),
  { type: "reveal", round },
  { type: "score", round, scores, teamScores },
];
const totals = (table) => standings(table).map(({ total }) => total);

describe("a round", () => {
  const done = (player) => deliver(player, [], { done: true });

  test("takes words for five seconds after its end, and is revealed only then", () => {
    const steps = [start(), END + GRACE_MS - 1, deliver(0, ["lean"])];
    expect(tablePhase(play(steps))).toBe("playing");
    const { isRevealed, lists } = play([...steps, END + GRACE_MS, deliver(0, ["LEAN", "so"])]).rounds[0];
    expect([isRevealed, lists[0].words, lists[0].late]).toEqual([true, ["lean"], ["so"]]);
  });

  test("is revealed at its end if every phone has confirmed, and what comes then is late", () => {
    expect(tablePhase(play([start(), done(0), done(1), END - 1]))).toBe("playing");
    expect(tablePhase(play([start(), END, done(0)]))).toBe("playing");
    const { isRevealed, lists } = play([start(), END, done(0), done(1), deliver(0, ["so"])]).rounds[0];
    expect([isRevealed, lists[0].words, lists[0].late]).toEqual([true, [], ["so"]]);
  });

  test("waits for a newcomer on paper, or after the end, only if the host seats them", () => {
    const phase = (...steps) => tablePhase(play([start(), ...steps, END + GRACE_MS]));
    const onPaper = { type: "join", name: "Cy", paper: true };
    expect([phase(onPaper), phase({ ...onPaper, byHost: true })]).toEqual(["results", "playing"]);
    expect(play([start(), END, { type: "join", name: "Cy" }]).rounds[0].lists).toHaveLength(2);
  });

  test("keeps two words that only one of its languages tells apart", () => {
    const foldRules = ["fr", "sv"].map(findLanguage);
    const table = play([start(), deliver(0, ["mor", "mör", "MÖR"], { foldRules })]);
    expect(table.rounds[0].lists[0].words).toEqual(["mor", "mör"]);
  });

  test("waits for a list on paper, however long it takes", () => {
    const steps = [{ type: "seat", player: 1, changes: { paper: true } }, start(), 9 * END, deliver(1, ["so"])];
    expect(tablePhase(play(steps))).toBe("playing");
    const { isRevealed, lists } = play([...steps, deliver(1, ["lean"], { done: true })]).rounds[0];
    expect([isRevealed, lists[1].words]).toEqual([true, ["so", "lean"]]);
  });

  test("lets a word be taken back only until the results", () => {
    const takeBack = (time) => play([start(), deliver(0, ["zz"]), time, deliver(0, [], { remove: ["ZZ"] })]);
    expect([END, END + GRACE_MS].map((time) => takeBack(time).rounds[0].lists[0].words)).toEqual([[], ["zz"]]);
  });

  test("takes a word once, however it is spelled", () => {
    const table = play([
      start(),
      ...[["cœur", "COEUR"], ["Coeur"]].map((words) => deliver(0, words, { foldRules: [DROP_ACCENTS] })),
    ]);
    expect(table.rounds[0].lists[0].words).toEqual(["cœur"]);
  });
});

describe("a game", () => {
  test("ends after its rounds, with all who tie as champions", () => {
    expect(champions(play(scored(1, [3, 5]), { rounds: 2 }))).toEqual([]);
    const steps = [...scored(1, [3, 5]), ...scored(2, [4, 2])];
    expect(champions(play(steps, { rounds: 2 }))).toEqual([0, 1]);
    expect(() => play([...steps, start(3)], { rounds: 2 })).toThrow("gameOver");
  });

  test("ends at its target, and goes on if a correction takes the points away", () => {
    expect(champions(play(scored(1, [50, 51]), { target: 50 }))).toEqual([1]);
    const lowered = [0, 1].map((player) => ({ type: "correct", round: 1, player, points: 49 }));
    const table = play([...scored(1, [50, 51]), ...lowered, { type: "score", round: 1, scores: [50, 51] }], {
      target: 50,
    });
    expect([totals(table), champions(table)]).toEqual([[49, 49], []]);
  });

  test("has no champion, and cannot be cleared, while late words wait, even those of a player who has left", () => {
    const steps = [...scored(1, [3, 5]), deliver(0, ["lean"]), { type: "leave", player: 0 }];
    const rescored = { type: "score", round: 1, scores: [3, 5] };
    const waiting = play([...steps, rescored], { rounds: 1 });
    expect([isOver(waiting), champions(waiting)]).toEqual([true, []]);
    expect(() => reduceTable(waiting, { type: "new-game", game: 2 }, 0)).toThrow("lateWordsWait");
    const settled = play([...steps, { type: "settle-late", late: "allow" }, rescored], { rounds: 1 });
    expect([settled.rounds[0].lists[0].words, champions(settled)]).toEqual([["lean"], [1]]);
  });

  test("can be finished early, with an empty round open, and the next has the same settings", () => {
    const steps = [...scored(1, [3, 5]), start(2), { type: "finish" }];
    const finished = play(steps, { target: 100 });
    expect([finished.rounds.length, champions(finished)]).toEqual([1, [1]]);
    const next = play([...steps, { type: "new-game", game: 2 }, ...scored(1, [3, 5])], { target: 100 });
    expect([next.settings.target, next.settings.rounds, isOver(next)]).toEqual([100, 0, false]);
  });

  test("keeps an open round with words when it is finished, and is back in the lobby with none", () => {
    const kept = play([start(), deliver(0, ["so"]), { type: "finish" }, GRACE_MS]);
    expect([tablePhase(kept), kept.isFinished]).toEqual(["results", true]);
    expect(play([start(), { type: "finish" }])).toMatchObject({ rounds: [], isFinished: false, game: 2 });
  });

  test("deals teams in turn, and is won by a team", () => {
    const teamsOf = (table) => table.seats.map(({ team }) => team);
    const third = { type: "join", name: "Cy" };
    expect(teamsOf(play([third], { teams: 2 }))).toEqual([1, 2, 1]);
    expect(teamsOf(play([third, { type: "set", settings: { teams: 3 } }], { teams: 2 }))).toEqual([1, 2, 3]);
    expect(() => play([{ type: "seat", player: 0, changes: { team: 3 } }], { teams: 2 })).toThrow("noSuchTeam");

    const teamScores = [
      { team: 1, points: 6 },
      { team: 2, points: 5 },
    ];
    const table = play([third, ...scored(1, [4, 5, 4], teamScores)], { teams: 2, target: 6 });
    expect([teamStandings(table).map(({ total }) => total), champions(table)]).toEqual([
      [6, 5],
      [0, 2],
    ]);
  });

  test("adds a child's extra points from the round in which they are given", () => {
    const bonus = { type: "seat", player: 0, changes: { bonus: 2 } };
    expect(totals(play([...scored(1, [1, 1]), bonus, ...scored(2, [1, 1])]))).toEqual([4, 2]);
  });

  test("keeps the others' totals when a player leaves", () => {
    expect(standings(play([...scored(1, [3, 5]), { type: "leave", player: 0 }]))).toEqual([
      { player: 1, name: "Bo", points: [5], total: 5 },
    ]);
  });
});

test("a code reads back however it is typed, and nothing else is a code", () => {
  const code = makeCode((count) => Array.from({ length: count }, (_, index) => 5 * index));
  expect([code, formatCode(code), ` ${formatCode(code).toLowerCase().replaceAll(" ", "–")}`].map(readCode)).toEqual(
    Array(3).fill(code),
  );
  expect([code.slice(1), `${code}2`, `O${code.slice(1)}`, ""].map(readCode)).toEqual(Array(4).fill(undefined));
});
