import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatCode, makeCode, readCode } from "../../../src/engine/game/table/code.ts";
import { GRACE_MS } from "../../../src/engine/game/table/limits.ts";
import { reduceTable } from "../../../src/engine/game/table/reduce.ts";
import { TableRefusal } from "../../../src/engine/game/table/refusal.ts";
import { champions, standings } from "../../../src/engine/game/table/standings.ts";
import { listOf, newTable, phaseOf } from "../../../src/engine/game/table/table.ts";
import { scoreSheet } from "../../../src/index.ts";
import { DROP_ACCENTS } from "../../../src/languages/fold.ts";
import { LiveTable } from "../../../src/server/tables/live-table.ts";
import { BOARD, DICTIONARY, SEEDED, sum } from "./games.ts";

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
const scored = (round, scores) => [start(round), { type: "end", round }, { type: "score", round, scores }];
const totals = (table) => standings(table).map(({ total }) => total);

describe("a round", () => {
  test("is revealed when the sand runs out, and takes words for five seconds more", () => {
    expect(phaseOf(play([start(), END - 1]))).toBe("playing");
    expect(phaseOf(play([start(), END]))).toBe("results");
    const table = play([start(), END + GRACE_MS, deliver(0, ["lean"]), END + GRACE_MS + 1, deliver(0, ["LEAN", "so"])]);
    expect(table.rounds[0].lists[0]).toMatchObject({ words: ["lean"], late: ["so"] });
  });

  test("waits for a list on paper, however long it takes", () => {
    const steps = [{ type: "seat", player: 1, changes: { paper: true } }, start(), 9 * END, deliver(1, ["so"])];
    expect(phaseOf(play(steps))).toBe("playing");
    const { isRevealed, lists } = play([...steps, deliver(1, ["lean"], { done: true })]).rounds[0];
    expect([isRevealed, lists[1].words]).toEqual([true, ["so", "lean"]]);
  });

  test("lets a word be taken back only until the results", () => {
    const takeBack = (time) => play([start(), deliver(0, ["zz"]), time, deliver(0, [], { remove: ["ZZ"] })]);
    expect([END - 1, END].map((time) => takeBack(time).rounds[0].lists[0].words)).toEqual([[], ["zz"]]);
  });

  test("takes a word once, however it is spelled", () => {
    const table = play([
      start(),
      ...[["cœur", "COEUR"], ["Coeur"]].map((words) => deliver(0, words, { rule: DROP_ACCENTS })),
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

describe("with random actions, repeats and restarts", () => {
  const word = fc.constantFrom(..."so pa age clean lean open pager panel speak zz".split(" "));
  const typed = fc.oneof(
    word,
    word.map((each) => each.toUpperCase()),
  );
  const [player, round] = [fc.nat(3), fc.integer({ min: 1, max: 3 })];
  const action = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
  const step = fc.oneof(
    { weight: 12, arbitrary: action("deliver", { round, player, words: fc.array(typed, { maxLength: 3 }) }) },
    { weight: 4, arbitrary: action("start", { round, board: fc.constant(BOARD) }) },
    { weight: 3, arbitrary: action("wait", { ms: fc.constantFrom(1, 2500, GRACE_MS, END) }) },
    { weight: 4, arbitrary: action("repeat", { which: fc.nat() }) },
    { weight: 3, arbitrary: action("restart") },
    action("join", { name: fc.constant("New") }),
    action("leave", { player }),
    action("end", { round }),
    action("allow", { round, word, isAllowed: fc.boolean() }),
    action("correct", { round, player, late: fc.constant("allow") }),
  );

  /** Rows as storage keeps them: copies, which share nothing with the table that wrote them. */
  function memoryRows() {
    const rows = new Map();
    return {
      list: () => structuredClone(rows),
      put: (key, row) => rows.set(key, structuredClone(row)),
      delete: (key) => rows.delete(key),
    };
  }

  /** The same game on paper: for each round its end, and for each list whether each word counts. */
  function note(rounds, action, now) {
    const round = rounds[action.round - 1];
    if (action.type === "start" && !round) rounds.push({ end: now + END, lists: new Map(), allowed: new Set() });
    if (action.type === "end") round.end = Math.min(round.end, now);
    if (action.type === "allow") round.allowed[action.isAllowed ? "add" : "delete"](action.word);
    if (action.type === "leave" && now < rounds.at(-1)?.end) rounds.at(-1).lists.delete(action.player);
    const list = round?.lists.get(action.player) ?? new Map();
    for (const word of action.words?.map((each) => each.toLowerCase()) ?? []) {
      if (!list.has(word)) list.set(word, now <= round.end + GRACE_MS);
    }
    if (action.type === "correct") for (const word of list.keys()) list.set(word, true);
    if (list.size > 0) round.lists.set(action.player, list);
  }

  const wordsOf = (list = [], counts) =>
    [...list].flatMap(([word, isCounted]) => (isCounted === counts ? word : [])).sort();
  const lowered = (words = []) => words.map((each) => each.toLowerCase()).sort();

  test("no word is lost or counted twice", async () => {
    const seen = { counted: 0, late: 0 };
    const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 80, size: "max" }), async (steps) => {
      let now = 1;
      const rows = memoryRows();
      const boot = () => new LiveTable(rows, { dictionary: async () => DICTIONARY }, () => now);
      let live = boot();
      live.open("CODE", SETTINGS);
      for (const name of ["Ann", "Bo", "Cy"]) live.join(name, false);

      const [sent, rounds] = [[], []];
      for (const each of steps) {
        const next = each.type === "repeat" ? sent[each.which % sent.length] : each;
        if (next?.type === "wait") now += next.ms;
        else if (next?.type === "restart") live = boot();
        else if (next) {
          sent.push(next);
          try {
            live.act(next);
            note(rounds, next, now);
          } catch (error) {
            if (!(error instanceof TableRefusal)) throw error;
          }
          if (now % 2 === 0) await live.settle();
        }
      }

      now += END;
      const { table } = await boot().settle();
      expect(table.rounds).toHaveLength(rounds.length);
      const points = rounds.map(({ lists, allowed }, index) => {
        const players = [0, 1, 2, 3].map((player) => {
          const [kept, noted] = [listOf(table.rounds[index], player), lists.get(player)];
          expect([lowered(kept?.words), lowered(kept?.late)]).toEqual([wordsOf(noted, true), wordsOf(noted, false)]);
          seen.counted += kept?.words.length ?? 0;
          seen.late += kept?.late.length ?? 0;
          return { name: "", words: wordsOf(noted, true) };
        });
        return scoreSheet(BOARD, DICTIONARY, players, { accept: [...allowed] }).players.map((each) => each.points);
      });
      expect(totals(table)).toEqual(table.seats.map(({ player }) => sum(points.map((each) => each[player] ?? 0))));
    });
    await fc.assert(property, { ...SEEDED, numRuns: 150 });
    // The games must reach both kinds of word.
    expect(Math.min(seen.counted, seen.late)).toBeGreaterThan(100);
  });
});
