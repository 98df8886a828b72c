import { afterEach, describe, expect, test, vi } from "vitest";
import { invitationAddress } from "../../src/api/invitation.ts";
import { foundWords, scoreOf } from "../../src/engine/game/round.ts";
import { isCounted, isOver, liveRound } from "../../src/engine/game/solo/game.ts";
import { meet } from "../../src/engine/game/solo/met-boards.ts";
import { streakOn, unnotedGames } from "../../src/engine/game/solo/records.ts";
import { Dictionary, parseBoard } from "../../src/index.ts";
import { openSaved } from "../../src/pages/play/client/saved.ts";
import { messageOf } from "../../src/pages/play/message.ts";
import { reduce } from "../../src/pages/play/reduce.ts";
import { blankState, gameInView, isTimeJustUp, needsConsent } from "../../src/pages/play/state.ts";
import { texts } from "../../src/texts/generated/en/play.ts";
import { BOARD } from "../engine/game/games.ts";
import { RELEASED } from "../support/released-storage.ts";
import { NOON, readLink, Tab } from "./play-tab.ts";
import VERSION_2 from "./play-version-2.json";

const OTHER_BOARD = parseBoard("OEET-SPAG-JNEL-VERZ");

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
      [{ found: 1, of: 7, lang: "en" }],
    ]);
    expect([isTimeJustUp(tab.state), isTimeJustUp(tab.act("time-up-shown").state)]).toEqual([true, false]);
  });

  test("a word typed without the board's accents is offered with them, at no cost", () => {
    const tab = new Tab();
    tab.dictionary = Dictionary.fromWords(["żółw", "wół"], { lang: "pl" });
    tab.start({ board: parseBoard("ŻÓ-WŁ", { lang: "pl" }) }).enter("zolw");
    expect([tab.state.reply, tab.state.game.round.guesses]).toEqual([{ offer: "żółw" }, []]);
    expect(scoreOf(tab.act("enter").state.game.round)).toBe(4);
  });

  test("Another word goes through every target before it comes round again", () => {
    const tab = new Tab().start().act("hint");
    const words = Array.from({ length: 15 }, () => tab.act("another-word").state.game.round.clue.word);
    expect([new Set(words.slice(0, 7)).size, words.slice(7, 14)]).toEqual([7, words.slice(0, 7)]);
  });

  test("a paused round gives no hint", () => {
    const tab = new Tab().start().act("pause");
    const { game } = tab.state;
    expect(tab.act("hint", "another-word", { type: "nudge-to", word: "lean" }).state.game).toBe(game);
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
    const tab = new Tab().start().enter(..."cleaner clean pager panel lean open age".split(" "));
    expect([tab.state.game.share, isOver(tab.state.game), isTimeJustUp(tab.state)]).toEqual([
      { found: 7, of: 7 },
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
    expect(tab.state.records.days).toMatchObject([{ ...day, found: 0, of: 7, points: 0 }]);
    expect(tab.state.game.isPractice).toBe(true);
  });

  test("a lobby that was left open over midnight plays the new day", () => {
    const tab = new Tab()
      .act("tick")
      .wait(12 * 3600)
      .act("order-daily");
    expect(tab.state.order.terms.day).toBe("2027-03-10");
    expect(tab.deal().act("to-lobby", "order-daily").state.order).toBeUndefined();
  });

  test("a round begun before midnight counts for its day, and an earlier day adds to no streak", () => {
    const tab = new Tab().wait(12 * 3600 - 30).play(["so"], { day: "2027-03-09" });
    tab.play(["so"], { day: "2027-03-10", board: OTHER_BOARD });
    tab.play(["so"], { day: "2027-03-08", board: parseBoard("OEET-SPAG") });
    expect([tab.state.records.days.length, streakOn(tab.state.records.days, "2027-03-10")]).toEqual([3, 2]);
  });
});

describe("practice", () => {
  const day = { day: "2027-03-09" };
  const seen = (tab = new Tab()) => {
    tab.state = { ...tab.state, metBoards: meet(tab.state.metBoards, BOARD, "en") };
    return tab;
  };

  test("answers that are seen after the time ran out spoil nothing, though the page was closed", () => {
    const { state } = seen(new Tab().start(day).enter("lean").wait(60)).act("tick");
    expect([isCounted(state.game), streakOn(state.records.days, day.day)]).toEqual([true, 1]);
  });

  test.each([
    ["after the answers were seen", () => seen().play(["cleaner"], day)],
    [
      "whose answers were seen while it was paused",
      () => seen(new Tab().start(day).enter("so").act("pause")).act("resume").enter("cleaner").act("finish"),
    ],
    ["with no word", () => new Tab().play([], day)],
  ])("a round %s keeps no streak and has no result to share", (_, played) => {
    const { state } = played();
    expect([isCounted(state.game), streakOn(state.records.days, day.day), state.records.best]).toEqual([false, 0, {}]);
    const { invitation, text } = messageOf(texts, state, { game: state.game });
    expect([invitationAddress("game", invitation), text]).toEqual([
      "/game?date=2027-03-09&time=60",
      "Board of the day",
    ]);
  });
});

describe("the way to My words", () => {
  const unnoted = (tab) => unnotedGames(tab.state.records).map((game) => foundWords(liveRound(game)));
  const noteAll = (tab) => tab.act(...unnotedGames(tab.state.records).map((game) => ({ type: "words-noted", game })));

  test("a round that another one ends, or that runs out behind a link, waits to be noted once", () => {
    const ended = new Tab().start().enter("lean").order({ board: OTHER_BOARD }).act("confirm-order").deal();
    const invitation = readLink("?seed=a");
    const ranOut = new Tab().start().enter("lean").act({ type: "open-link", invitation }).wait(60).act("tick");
    for (const tab of [ended, ranOut]) {
      expect(unnoted(tab)).toEqual([["lean"]]);
      expect(unnoted(noteAll(tab).act("tick", "to-lobby"))).toEqual([]);
    }
  });

  test("a word found afterwards is noted even if the player never finishes looking", () => {
    const tab = noteAll(new Tab().play(["lean"]))
      .act("keep-looking")
      .enter("pager")
      .start({ board: OTHER_BOARD });
    expect(unnoted(tab)).toEqual([["lean", "pager"]]);
    expect(isOver(gameInView(tab.act({ type: "recall", game: tab.state.records.recent[0] }).state))).toBe(true);
  });
});

describe("links", () => {
  test("a day's result gives away no word and no letter", () => {
    const { state } = new Tab().play(["lean", "pager"], { day: "2027-03-09" });
    const { invitation, text } = messageOf(texts, state, { game: state.game });
    expect(text).toBe("Boggle Buddy 2027-03-09 · 🟩🟩🟩⬜⬜⬜⬜⬜⬜⬜ · Words 2/7 · 9 points");
    expect(invitationAddress("game", invitation)).toMatch(/^\/game\?duel=1&date=2027-03-09&time=60&result=\w+$/);
    const wordless = messageOf(texts, state, { day: state.records.days[0] }).invitation;
    expect(invitationAddress("game", wordless)).toBe("/game?date=2027-03-09&time=60&beat=9");
  });

  test("a challenge reads back as the same round", () => {
    const options = { rules: "classic", min: 4, distinct: true };
    const terms = { goal: ["lean", "café"], clues: "pictures", ownClues: { café: "a drink" }, options };
    const { state } = new Tab().play(["lean"], terms);
    const address = invitationAddress("game", messageOf(texts, state, { game: state.game }).invitation);
    expect(readLink(address)).toMatchObject({ ...terms, board: BOARD, seconds: 60, result: { words: ["lean"] } });
    expect(invitationAddress("game", readLink(address))).toBe(address);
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
    expect(() => readLink(`?${query}`)).toThrow(fault);
  });
});

describe("what earlier releases stored", () => {
  async function stub(values) {
    const items = new Map(Object.entries(values).map(([name, text]) => [`boggle-buddy:${name}`, text]));
    vi.stubGlobal("localStorage", { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) });
    const { settings, game, records } = await openSaved();
    return { savedSettings: settings, savedGame: game, savedRecords: records };
  }
  afterEach(() => void vi.unstubAllGlobals());
  const dataOf = (name) => JSON.parse(RELEASED[name]).data;

  test("version 1 opens whole, gains a longest word, and reads the same once written again", async () => {
    const { savedSettings, savedGame, savedRecords } = await stub(RELEASED);
    expect([savedSettings.read(), savedGame.read()]).toEqual([dataOf("play-settings"), dataOf("round")]);
    const records = savedRecords.read();
    expect(records).toMatchObject({ ...dataOf("records"), longest: { en: "quiet" }, days: [], trend: [] });
    expect([savedRecords.write(records), savedRecords.read()]).toEqual([true, records]);
  });

  test("version 2 opens whole with its streak, and its rounds do not go to My words again", async () => {
    const { savedGame, savedRecords } = await stub(VERSION_2);
    const [game, records] = [savedGame.read(), savedRecords.read()];
    expect(game).toEqual(JSON.parse(VERSION_2.round).data);
    expect(records).toMatchObject(JSON.parse(VERSION_2.records).data);
    expect([streakOn(records.days, "2027-03-11"), records.recent.length, unnotedGames(records)]).toEqual([3, 3, []]);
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
      ownClues: { lean: "thin", constructor: "a builder" },
      board: parseBoard("OEET-SPAG-*NEL-VER_"),
    };
    const { game, records } = new Tab().play(["lean"], terms).act("keep-looking", "hint", "finish", "show-answers", {
      type: "words-noted",
      game: new Tab().play(["lean"]).state.game,
    }).state;
    savedGame.write(game);
    savedRecords.write(records);
    expect([savedGame.read(), savedRecords.read()]).toEqual([game, records]);
  });
});
