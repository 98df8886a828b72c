import { describe, expect, test, vi } from "vitest";
import { timeLeft } from "../../src/engine/game/timer.ts";
import { DROP_ACCENTS } from "../../src/languages/fold.ts";
import { keepFinds } from "../../src/pages/table/client/finds.ts";
import { reviveTables } from "../../src/pages/table/client/saved.ts";
import { classRows } from "../../src/pages/table/lesson/class-results.ts";
import { draftOf, nextBatch, ownWords } from "../../src/pages/table/membership.ts";
import { faultOf } from "../../src/pages/table/playing/entry.ts";
import { nextRequest, roundOf, wholeRounds } from "../../src/pages/table/results/rounds.ts";
import { seatAddress, seatInHash } from "../../src/pages/table/seat-link.ts";
import { blankState, membershipOf, reduceTablePage, timerOf } from "../../src/pages/table/state.ts";
import { createStore } from "../../src/ui/store.ts";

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
  players: [],
  teams: [],
  lateRounds: [],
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

test("a round that the host has ended is still over after a reload", () => {
  const { tables } = run([heard(2, { endsAt: 5000, now: 5000 }, { now: 5000 })]);
  expect(timeLeft(timerOf(run([{ type: "visit", code: CODE }], { ...blankState(), tables })), 6000)).toBe(0);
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

test("what the release before languages and teams stored in mid-round opens whole", () => {
  const now = Date.now();
  const ann = {
    player: 0,
    name: "Ann",
    paper: false,
    min: 0,
    bonus: 0,
    points: [null],
    total: 0,
    count: 1,
    awaited: false,
  };
  const settings = {
    lang: "fr",
    rules: "classic",
    distinct: false,
    strike: true,
    time: 60,
    rounds: 3,
    target: 0,
    locked: false,
  };
  const { teams: _, ...view } = { ...VIEW, revision: 3, settings, players: [ann], champions: [], words: ["chat"] };
  const own = {
    hostToken: "host",
    seat: { player: 0, token: "seat" },
    key: "1-2-3-4",
    outbox: [{ game: 1, round: 1, kind: "add", word: "roi" }],
    playing: view,
    skew: -now,
    paper: { game: 1, round: 1, text: "sol" },
    heardAt: now,
  };
  const tables = reviveTables({ [CODE]: own });
  expect(tables[CODE]).toMatchObject(own);
  expect(tables[CODE].playing).toMatchObject({
    teams: [],
    settings: { teams: 0 },
    players: [{ lang: "fr", done: false }],
  });
});

test("the host's drafts outlast a reload, the results and the loss of their own seat, but not the game", () => {
  const draft = (player, text, round = 1) => ({ type: "draft", round, player, text });
  const typed = run([
    heard(2, { round: 2 }, { now: Date.now() }),
    draft(1, "lean"),
    draft(2, "so"),
    draft(1, "age", 2),
    draft(2),
  ]);
  const tables = reviveTables(JSON.parse(JSON.stringify(typed.tables)));
  const state = run([heard(3, { round: 2, phase: "results" }), { type: "removed" }], { ...typed, tables });
  const texts = (own, game) =>
    [
      [1, 1],
      [1, 2],
      [2, 1],
    ].map(([round, player]) => draftOf(own, { game, round }, player));
  expect(texts(membershipOf(state), 1)).toEqual(["lean", undefined, "age"]);
  expect(membershipOf(run([heard(4, { game: 2 }), draft(2, "pan")], state)).drafts).toHaveLength(1);
});

test("a seat's address gives the seat back, and a phone that takes another's seat sends no word of its own for it", () => {
  const seat = { player: 12, token: "a-b_c.d" };
  expect([seatInHash(new URL(seatAddress(CODE, seat), "http://host").hash), seatInHash("#seat=12")]).toEqual([
    seat,
    undefined,
  ]);
  const playing = run([{ type: "seated", seat, now: 0 }, word("add", "lean")]);
  const take = (player) => batchOf(run([{ type: "seated", seat: { player, token: "new" }, now: 0 }], playing));
  expect([take(12).length, take(3).length]).toEqual([1, 0]);
});

describe("the results", () => {
  const players = [{ player: 0, count: 1, points: [1, 2] }];
  const whole = { sheet: { players: [] }, lists: [] };
  const results = (revision, more) => heard(revision, { round: 2, phase: "results", players, ...more });
  const seated = run([{ type: "keep", changes: { hostToken: "host", seat: { player: 0 } } }, heard(2, { round: 2 })]);

  /** Answers every request that the state makes. */
  function settle(state, asked = []) {
    const request = nextRequest(state);
    if (!request) return { state, asked };
    const { key, round, player, asHost } = request;
    const fetched = {
      key,
      view: { round, ...whole, lists: [asHost] },
      isPart: player !== undefined,
      isUnmasked: asHost,
    };
    return settle(run([{ type: "fetched", game: 1, round: fetched }], state), [...asked, [round, player]]);
  }

  test("begin with the sequence of words only on a phone that saw the round end", () => {
    const reloaded = run([{ type: "visit", code: CODE }, results(3)], blankState());
    expect([run([results(3)], seated), reloaded].map((state) => state.results.isRevealing)).toEqual([true, undefined]);
  });

  test("fetch nothing that was pushed, and earlier rounds once for the awards", () => {
    expect(settle(run([results(3, whole)], seated)).asked).toEqual([]);
    const { state, asked } = settle(run([results(4, { ...whole, over: true })], seated));
    expect([asked, wholeRounds(state).length]).toEqual([[[1, undefined]], 2]);
    expect(settle(run([results(5, { ...whole, over: true })], state)).asked).toEqual([]);
  });

  test("of a large table fetch the phone's own list once, and the others when they are opened", () => {
    const { state, asked } = settle(run([results(3, { brief: true })], seated));
    expect([asked, wholeRounds(state)]).toEqual([[[2, 0]], []]);
    expect(settle(run([results(4, { brief: true })], state)).asked).toEqual([]);
    const opened = settle(run([{ type: "look", changes: { showsAllLists: true } }], state));
    expect([opened.asked, wholeRounds(opened.state).length]).toEqual([[[2, undefined]], 1]);
  });

  test("are masked again as soon as the host stops looking", () => {
    const look = (isUnmasked) => ({ type: "look", changes: { isUnmasked } });
    const { state } = settle(run([results(3, { brief: true }), look(true)], seated));
    expect([roundOf(state, 2).lists, roundOf(run([look(false)], state), 2).lists]).toEqual([[true], undefined]);
  });
});

test("the evening's words outlast a new game and a reload", () => {
  vi.stubGlobal("localStorage", { getItem: () => null, setItem() {} });
  const results = (revision, game, word) => {
    const players = [
      { player: 0, lang: "sv" },
      { player: 1, lang: "fr" },
    ];
    const listed = (...words) => ({ words: words.map((each) => ({ status: "scored", ...each })) });
    const sheet = { players: [listed({ word: "mor" }), listed(word, { word: "zz", accepted: true })] };
    return heard(revision, { game, phase: "results", players, lists: players, sheet });
  };
  function visit(tables, ...actions) {
    const store = createStore(reduceTablePage, { ...blankState(), tables: reviveTables(tables) });
    keepFinds(store);
    for (const action of [{ type: "visit", code: CODE }, ...actions]) store.dispatch(action);
    return JSON.parse(JSON.stringify(store.state.value.tables));
  }
  const mure = { word: "mure", spellings: ["mûre"] };
  const first = visit({}, { type: "seated", seat: { player: 0, token: "t" }, now: Date.now() }, results(2, 1, mure));
  expect(visit(first, results(3, 2, { word: "roi" }), results(4, 3, mure))[CODE].tonight).toEqual([
    { ...mure, lang: "fr" },
    { word: "roi", lang: "fr" },
  ]);
  vi.unstubAllGlobals();
});

test("a class's rows have a pupil's team, a 1 or 0 for each word as it is written, and their sum", () => {
  const answers = [
    { word: "mure", spellings: ["mûre"], foundBy: [4, 7] },
    { word: "kiwi", foundBy: [7] },
  ];
  const pupils = [
    { player: 7, name: "Ada", team: 2 },
    { player: 1, name: "Ben", team: 1 },
  ];
  expect(classRows(answers, pupils, { name: "Pupil", team: "Team", found: "Found" })).toEqual([
    ["Pupil", "Team", "mûre", "kiwi", "Found"],
    ["Ada", 2, 1, 1, 2],
    ["Ben", 1, 0, 0, 0],
  ]);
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
