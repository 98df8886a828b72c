import { expect, test } from "vitest";
import { timeLeft } from "../../src/engine/game/timer.ts";
import { DROP_ACCENTS } from "../../src/languages/fold.ts";
import { reviveTables } from "../../src/pages/table/client/saved.ts";
import { nextBatch, ownWords } from "../../src/pages/table/membership.ts";
import { faultOf } from "../../src/pages/table/playing/entry.ts";
import { blankState, membershipOf, reduceTablePage, timerOf } from "../../src/pages/table/state.ts";

const CODE = "222333444";
const VIEW = {
  version: 1,
  code: CODE,
  game: 1,
  round: 1,
  phase: "playing",
  now: 0,
  endsAt: 60_000,
  settings: { time: 60 },
};

const heard = (revision, view, more) => ({ type: "heard", view: { ...VIEW, revision, ...view }, now: 0, ...more });
const word = (kind, word) => ({ type: "word", kind, word });
const run = (actions, start = run([{ type: "visit", code: CODE }, heard(1)], blankState())) =>
  actions.reduce(reduceTablePage, start);
const wordsOf = (state) => ownWords(membershipOf(state), state.view);
const batchOf = (state) => nextBatch(membershipOf(state));

test("a word stays in the outbox until the table answers for it, whatever is pushed meanwhile", () => {
  const sending = run([word("add", "lean")]);
  const state = run(
    [word("add", "so"), heard(3), heard(2, { words: ["lean"] }, { confirmed: batchOf(sending) })],
    sending,
  );
  expect([wordsOf(state), batchOf(state).map(({ word }) => word), state.view.revision]).toEqual([
    ["lean", "so"],
    ["so"],
    3,
  ]);
});

test("a word that is taken back while it is on its way is taken back at the table too", () => {
  const sending = run([word("add", "lean")]);
  const state = run([word("remove", "lean"), heard(2, { words: ["lean"] }, { confirmed: batchOf(sending) })], sending);
  expect([wordsOf(state), batchOf(state)]).toMatchObject([[], [{ kind: "remove", word: "lean" }]]);
});

test("words and a half-typed list keep their round when the next one starts", () => {
  const state = run([
    word("add", "lean"),
    { type: "type-paper", text: "1. so" },
    heard(5, { round: 2 }),
    word("add", "age"),
  ]);
  expect(wordsOf(state)).toEqual(["age"]);
  expect(batchOf(state)).toMatchObject([{ round: 1, word: "lean" }, { round: 1, word: "so" }, { kind: "done" }]);
});

test("a round goes on after a reload with no signal", () => {
  const now = Date.now();
  const before = run([heard(2, { round: 2, words: ["lean"] }, { now }), word("add", "so")]);
  const tables = reviveTables({ ...JSON.parse(JSON.stringify(before.tables)), damaged: { outbox: 7 } });
  const state = run([{ type: "visit", code: CODE }], { ...blankState(), tables });
  expect([Object.keys(tables), wordsOf(state), timeLeft(timerOf(state), now + 10_000)]).toEqual([
    [CODE],
    ["lean", "so"],
    50_000,
  ]);
});

test("the timer follows the server's clock, by the view that came fastest", () => {
  const hour = 3_600_000;
  const views = [
    [0, 900],
    [5000, 5040],
    [9000, 12_000],
  ].map(([now, local], index) => heard(2 + index, { round: 2, now }, { now: hour + local }));
  expect(timeLeft(timerOf(run(views)), hour + 20_040)).toBe(40_000);
});

test.each([
  ["lean", undefined],
  ["so", "tooShort"],
  ["CÔTÉ", "alreadyListed"],
  ["l*an", "wildLetter"],
  ["tie tie", "lettersOnly"],
])("entering %s meets the fault %s", (typed, fault) => {
  expect(faultOf(typed, ["cote"], 3, DROP_ACCENTS)).toBe(fault);
});
