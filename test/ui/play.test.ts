import { afterEach, describe, expect, test, vi } from "vitest";
import { invitationAddress, USUAL_RULES } from "../../src/api/invitation.ts";
import { readInvitation } from "../../src/api/read-invitation.ts";
import { foundWords, scoreOf } from "../../src/engine/game/round.ts";
import { isOver } from "../../src/engine/game/solo/game.ts";
import { streakOn } from "../../src/engine/game/solo/records.ts";
import { Referee } from "../../src/engine/game/solo/referee.ts";
import { parseBoard } from "../../src/index.ts";
import { openSaved } from "../../src/pages/play/client/saved.ts";
import { reduce } from "../../src/pages/play/reduce.ts";
import { blankState, gameInView, isTimeJustUp, needsConsent } from "../../src/pages/play/state.ts";
import { challengeOf, shareOfDay } from "../../src/pages/play/terms.ts";
import { texts } from "../../src/texts/generated/en/play.ts";
import { BOARD, DICTIONARY } from "../engine/game/games.ts";
import { RELEASED } from "../support/released-storage.ts";

const NOON = new Date("2027-03-09T12:00").getTime();
const OTHER_BOARD = parseBoard("OEET-SPAG-JNEL-VERZ");

/** A page with a clock of its own. */
class Tab {
  state = blankState();
  now = NOON;

  act(...actions) {
    for (const action of actions) {
      this.state = reduce(this.state, { ...(typeof action === "string" ? { type: action } : action), now: this.now });
    }
    return this;
  }
  order(terms = {}) {
    return this.act({
      type: "order",
      terms: { lang: "en", options: USUAL_RULES, seconds: 60, board: BOARD, ...terms },
    });
  }
  deal() {
    const { board, options, goal } = this.state.order.terms;
    return this.act({ type: "dealt", board, goal, referee: new Referee(board, DICTIONARY, { ...options, goal }) });
  }
  start(terms?) {
    return this.order(terms).deal();
  }
  enter(...words) {
    return this.act(...words.flatMap((text) => [{ type: "type", text }, "enter"]));
  }
  wait(seconds) {
    this.now += seconds * 1000;
    return this;
  }
  play(words, terms?) {
    return this.start(terms)
      .enter(...words)
      .wait(60)
      .act("tick");
  }
}

describe("a round", () => {
  test("taps spell a word: the last tile undoes, and a far one starts afresh", () => {
    const tab = new Tab().start();
    const spelled = [11, 10, 6, 2, 2, 9, 15].map((cell) => tab.act({ type: "tap", cell }).state.spelling.text);
    expect(spelled).toEqual(["l", "le", "lea", "leae", "lea", "lean", "c"]);
  });

  test("a word that comes after the time counts for nothing, and the round is recorded once", () => {
    const tab = new Tab().start().enter("lean").act({ type: "type", text: "pager" });
    const { game, records } = tab.wait(60).act("enter", "tick").state;
    expect([foundWords(game.round), records.recent.length, records.trend]).toEqual([
      ["lean"],
      1,
      [{ found: 1, of: 9, lang: "en" }],
    ]);
    expect([isTimeJustUp(tab.state), isTimeJustUp(tab.act("time-up-shown").state)]).toEqual([true, false]);
  });

  test("an action that changes no game writes none", () => {
    const tab = new Tab().start();
    const { game, records } = tab.state;
    tab.act("tick", { type: "trace", path: [0, 1] }, "resume", "fade-echo");
    expect(tab.state.game).toBe(game);
    expect(tab.state.records).toBe(records);
  });

  test("Keep looking adds words but no points, and is no longer offered once the answers show", () => {
    const tab = new Tab().play(["lean"]).act("keep-looking").wait(9999).enter("pager");
    expect([isOver(tab.state.game), foundWords(tab.state.game.overtime)]).toEqual([false, ["lean", "pager"]]);
    const { game, records } = tab.act("finish", "show-answers", "keep-looking").state;
    expect([isOver(game), scoreOf(game.round), game.share.found, Object.values(records.best)]).toEqual([
      true,
      4,
      1,
      [4],
    ]);
  });

  test("after the last everyday word, Keep looking goes on to the last word of all", () => {
    const tab = new Tab().start().enter(..."cleaner clean pager panel lean open age pa so".split(" "));
    expect([tab.state.game.share, isOver(tab.state.game), isTimeJustUp(tab.state)]).toEqual([
      { found: 9, of: 9 },
      true,
      false,
    ]);
    expect(isOver(tab.act("keep-looking").enter("xyz").state.game)).toBe(false);
    expect(isOver(tab.enter("neap").state.game)).toBe(true);
  });
});

describe("another round while one is under way", () => {
  const paused = () => new Tab().start().enter("lean").act("pause", "to-lobby").order({ board: OTHER_BOARD });

  test("it waits for consent, and going back loses nothing", () => {
    const tab = paused().deal();
    expect([needsConsent(tab.state), tab.state.game.round.board]).toEqual([true, BOARD]);
    expect(foundWords(gameInView(tab.act("to-game").state).round)).toEqual(["lean"]);
  });

  test("with consent, the earlier round goes into the records", () => {
    const { game, records } = paused().act("confirm-order", "cancel-order").deal().state;
    expect([game.round.board, records.recent.map(({ round }) => scoreOf(round))]).toEqual([OTHER_BOARD, [4]]);
  });

  test("consent does not cover a round that another tab starts meanwhile", () => {
    const tab = paused().act("confirm-order");
    const { game } = new Tab().wait(5).start().state;
    expect(needsConsent({ ...tab.state, game })).toBe(true);
  });
});

describe("records", () => {
  test("a better score on a new board is a new best, and on a board already played it is none", () => {
    const tab = new Tab().play(["lean"]).act("show-answers");
    expect(tab.play(["cleaner"]).state.game).toMatchObject({ isPractice: true, isNewBest: false });
    expect([Object.values(tab.state.records.best), tab.state.records.longest]).toEqual([[4], { en: "lean" }]);
    expect(tab.play(["pager"], { board: OTHER_BOARD }).state.game.isNewBest).toBe(true);
  });

  test("the first attempt at a day counts, even if it is given up", () => {
    const day = { day: "2027-03-09" };
    const tab = new Tab()
      .start(day)
      .act("to-lobby")
      .order(day)
      .act("confirm-order")
      .deal()
      .enter("cleaner")
      .act("finish");
    expect(tab.state.records.days).toMatchObject([{ ...day, found: 0, of: 9, points: 0 }]);
    expect(tab.state.game.isPractice).toBe(true);
  });

  test("a round begun before midnight counts for its day, and an earlier day adds to no streak", () => {
    const tab = new Tab().wait(12 * 3600 - 30).play(["so"], { day: "2027-03-09" });
    tab.play(["so"], { day: "2027-03-10" }).play(["so"], { day: "2027-03-08" });
    expect([tab.state.records.days.length, streakOn(tab.state.records.days, "2027-03-10")]).toEqual([3, 2]);
  });
});

describe("links", () => {
  const read = (address) => readInvitation(address.slice(address.indexOf("?")), (lang) => lang !== "xx");

  test("a day's result gives away no word and no letter", () => {
    const [result] = new Tab().play(["lean", "pager"], { day: "2027-03-09" }).state.records.days;
    expect(shareOfDay(texts, result, 3)).toMatchObject({
      text: "Boggle Buddy 2027-03-09 · 🟩🟩⬜⬜⬜⬜⬜⬜⬜⬜ · Words 2/9 · 9 points · 🔥3",
      address: "/game?date=2027-03-09&time=60&beat=9",
    });
  });

  test("a challenge reads back as the same round", () => {
    const terms = { goal: ["lean", "café"], clues: "pictures", options: { rules: "classic", min: 4, distinct: true } };
    const { address } = challengeOf(texts, new Tab().play(["lean"], terms).state.game);
    expect(read(address)).toEqual({ ...terms, board: BOARD, lang: "en", seconds: 60, toBeat: 1 });
    expect(invitationAddress("game", read(address))).toBe(address);
  });

  test.each([
    ["board=ABCD-EFG-HIJK", /Row 2 has 3 tiles/],
    ["seed=a&rules=mine", /“rules” cannot be “mine”. Choose one of: letters, classic/],
    ["seed=a&time=soon", /“time” must be a whole number/],
    ["seed=a&lang=xx", /There is no language “xx”/],
    ["date=2027-02-30", /“2027-02-30” is not a date/],
    ["date=2027-02-03&size=7", /“size” cannot be “7”/],
    ["goal=cat,<b>", /“<b>” cannot go on a board/],
  ])("%s names its fault", (query, fault) => {
    expect(() => read(`?${query}`)).toThrow(fault);
  });
});

describe("what the first release stored", () => {
  async function stub(values) {
    const items = new Map(Object.entries(values).map(([name, text]) => [`boggle-buddy:${name}`, text]));
    vi.stubGlobal("localStorage", { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) });
    const { settings: savedSettings, game: savedGame, records: savedRecords } = await openSaved();
    return { savedSettings, savedGame, savedRecords };
  }
  afterEach(() => void vi.unstubAllGlobals());
  const dataOf = (name) => JSON.parse(RELEASED[name]).data;

  test("opens whole, gains a longest word, and reads the same once written again", async () => {
    const { savedSettings, savedGame, savedRecords } = await stub(RELEASED);
    expect([savedSettings.read(), savedGame.read()]).toEqual([dataOf("play-settings"), dataOf("round")]);
    const records = savedRecords.read();
    expect(records).toMatchObject({ ...dataOf("records"), longest: { en: "quiet" }, days: [], trend: [] });
    expect([savedRecords.write(records), savedRecords.read()]).toEqual([true, records]);
  });

  test("an ended round that it had recorded is not recorded again", async () => {
    const { savedRecords } = await stub(RELEASED);
    const [records, [game]] = [savedRecords.read(), dataOf("records").recent];
    expect(reduce({ ...blankState(), records, game }, { type: "tick", now: NOON }).records).toBe(records);
  });

  test("all that a game adds today survives storage", async () => {
    const { savedGame, savedRecords } = await stub(RELEASED);
    const terms = {
      day: "2027-03-09",
      toBeat: 3,
      goal: ["lean", "gel"],
      clues: "words",
      board: parseBoard("OEET-SPAG-*NEL-VER_"),
    };
    const { game, records } = new Tab()
      .play(["lean"], terms)
      .act("keep-looking", "hint", "finish", "show-answers").state;
    savedGame.write(game);
    savedRecords.write(records);
    expect([savedGame.read(), savedRecords.read()]).toEqual([game, records]);
  });
});
