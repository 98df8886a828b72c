import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { invitationAddress, USUAL_RULES } from "../../src/api/invitation.ts";
import { cleanName, readResult, writeResult } from "../../src/api/result-code.ts";
import { scoreOf } from "../../src/engine/game/round.ts";
import { claimedScore, compareWords, judgeResult, standingsOf, verdictOn } from "../../src/engine/game/solo/duel.ts";
import { Referee } from "../../src/engine/game/solo/referee.ts";
import { parseBoard } from "../../src/index.ts";
import { messageOf } from "../../src/pages/play/message.ts";
import { gameInView } from "../../src/pages/play/state.ts";
import { attempt, Refusal } from "../../src/refusal.ts";
import { texts } from "../../src/texts/generated/en/play.ts";
import { BOARD, DICTIONARY, games, SEEDED } from "../engine/game/games.ts";
import { readLink, Tab } from "./play-tab.ts";

const DAY = { day: "2027-03-09" };
const referee = new Referee(BOARD, DICTIONARY, USUAL_RULES);
const resultWith = (words, more = {}) => ({ id: 7, name: "", words, misses: 0, hints: 0, lost: 0, ...more });

function linkOf({ state }, game = state.game) {
  return invitationAddress("game", messageOf(texts, state, { game }).invitation);
}
const sentBy = (name, words, terms?) =>
  linkOf(new Tab().wait(name.length).play(words, terms).act({ type: "set-name", name }));
const open = (tab, link) => tab.act({ type: "open-link", invitation: readLink(link) });
const rivalsOf = (tab) => tab.state.rivals.flatMap(({ rivals }) => rivals.map(({ name }) => name));

describe("a result's code", () => {
  test("version 1 stays as it is", () => {
    const result = resultWith(["quiet", "tie"], { name: "Zoë", misses: 2, hints: 40 });
    expect(writeResult(result)).toBe("7E1223X2N3N75P3T3H3D3S35012343423");
    expect(readResult("7E1223X2N3N75P3T3H3D3S35012343423")).toEqual(result);
  });

  test("comes back whole, and when cut gives only the first words and counts the rest", () => {
    const words = fc.uniqueArray(fc.string({ unit: "grapheme", minLength: 1, maxLength: 9 }), { maxLength: 30 });
    const name = fc.string({ unit: "binary", maxLength: 60 }).map(cleanName);
    const results = fc.record({ id: fc.nat(29_788), name, words, misses: fc.nat(999), hints: fc.nat(999) });
    fc.assert(
      fc.property(results, fc.nat(), (given, at) => {
        const result = { ...given, lost: 0 };
        const code = writeResult(result);
        expect([readResult(code), /^[a-z\d]+$/i.test(code)]).toEqual([result, true]);
        const cut = readResult(code.slice(0, at % code.length));
        const kept = cut?.words.length;
        if (cut)
          expect(cut).toEqual({ ...result, words: result.words.slice(0, kept), lost: given.words.length - kept });
      }),
      SEEDED,
    );
  });

  test("any text reads as a result or as none", () => {
    const codes = fc.stringMatching(/^[0-9a-zA-Z.]{0,80}$/);
    fc.assert(
      fc.property(codes, (code) => (readResult(code)?.lost ?? 0) >= 0),
      SEEDED,
    );
  });

  test("a name is one line of at most 40 characters", () => {
    expect([cleanName(" a\n\u202eb\0 "), [...cleanName("👑".repeat(50))].length]).toEqual(["a b", 40]);
  });

  test("100 Russian words of 13 letters on 6×6, with the longest name, are within 2,000 characters", () => {
    const letters = [..."абвгдежзийклмнопрстуфхцчшщыьэюя"];
    const board = parseBoard([...letters, ...letters.slice(0, 5)].join(""), { lang: "ru" });
    const words = Array.from({ length: 100 }, (_, n) =>
      Array.from({ length: 13 }, (_, at) => letters[(at === 0 ? n >> 3 : n + at) % letters.length]).join(""),
    );
    const result = resultWith(words, { name: "я".repeat(40) });
    const options = { rules: "classic", min: 4, distinct: true };
    const path = invitationAddress("game", { board, lang: "ru", options, seconds: 600, result });
    expect(`https://boggle-buddy.example.workers.dev${path}`.length).toBeLessThanOrEqual(2000);
    expect(readLink(path).result).toEqual(result);
  });
});

describe("a link", () => {
  const link = sentBy("Ada", ["cleaner", "pager", "lean", "xyz"]);

  test("shows neither the name nor a word, even once it is read as base64", () => {
    const code = new URLSearchParams(link).get("result");
    expect(link + Buffer.from(code, "base64")).not.toMatch(/Ada|cleaner|pager|lean/i);
  });

  test("that is cut anywhere after its board still offers that, and knows what it lacks", () => {
    const afterBoard = link.indexOf("&time");
    for (let end = afterBoard; end < link.length; end++) {
      const { board, seconds = 60, result, noResult } = readLink(link.slice(0, end));
      expect([board, seconds, noResult === "cut" || result.lost > 0]).toEqual([BOARD, 60, true]);
    }
    const cutInBoard = attempt(() => readLink(link.slice(0, afterBoard - 2)));
    expect(cutInBoard instanceof Refusal && cutInBoard.message).toMatch(/cut short, and its board is missing/);
  });

  test("may gain a full stop, and one of a later version still offers its board", () => {
    expect(readLink(`${link}.`)).toEqual(readLink(link));
    expect(readLink(link.replace("duel=1", "duel=2"))).toMatchObject({ board: BOARD, noResult: "later" });
  });

  test("gives the score that the round had, under any rules, and below zero too", () => {
    fc.assert(
      fc.property(games, ({ board, dictionary, options, lists: [words] }) => {
        const tab = Object.assign(new Tab(), { dictionary }).play(["zzz", ...words], { board, options });
        const { result } = readLink(linkOf(tab));
        const judged = judgeResult(result, tab.state.refereed.referee, options.rules);
        const score = scoreOf(tab.state.game.round);
        expect([judged.points, claimedScore(result, options.rules)]).toEqual([score, score]);
      }),
      { ...SEEDED, numRuns: 60 },
    );
    expect(claimedScore(readLink(sentBy("Ada", ["xyz", "zyx"])).result, "letters")).toBe(-2);
  });

  test("earns nothing for words that are made up, off the board or repeated", () => {
    const result = readResult(writeResult(resultWith(["lean", "lean", "speak", "oeetgaps"])));
    expect(judgeResult(result, referee, "letters").points).toBe(4);
  });
});

describe("a duel", () => {
  test("compares two lists, and shows nobody the other's offensive word", () => {
    const [mine, theirs] = [
      ["lean", "open"],
      ["peat", "lean", "pager"],
    ].map((words) => judgeResult(resultWith(words), referee, "letters"));
    const lists = Object.values(compareWords(mine.words, theirs.words)).map((list) => list.map(({ word }) => word));
    expect(lists).toEqual([["open"], ["pager"], ["lean"]]);
    expect(standingsOf([mine, theirs, mine]).map(({ entry, rank }) => [rank, entry.points])).toEqual([
      [1, 13],
      [2, 8],
      [2, 8],
    ]);
  });

  test("nobody wins against a link that was cut short", () => {
    const against = (lost) => [judgeResult(resultWith(["lean"], { lost }), referee, "letters")];
    expect([3, 4, 5].map((points) => verdictOn(points, against(0)))).toEqual(["lost", "tied", "won"]);
    expect([3, 4, 5].map((points) => verdictOn(points, against(1)))).toEqual(["lost", undefined, undefined]);
  });

  test("friends' links gather by day, each once, whether they come before or after the player's round", () => {
    const [ada, bo] = [sentBy("Ada", ["lean", "open"], DAY), sentBy("Bo", ["lean", "open"], DAY)];
    const tab = open(open(new Tab().wait(9), ada.slice(0, -2)), ada);
    expect([gameInView(tab.state), tab.state.invitation.day]).toEqual([undefined, DAY.day]);
    const { game } = tab.play(["pager"], DAY).state;
    tab.act("to-lobby");
    for (const link of [bo, ada.slice(0, -2), linkOf(tab, game)]) open(tab, link);
    expect(gameInView(tab.state).startedAt).toBe(game.startedAt);
    expect([rivalsOf(tab), tab.state.rivals[0].rivals[0].lost]).toEqual([["Ada", "Bo"], 0]);
  });

  test("an answer finds the round that was sent, however many were played since", () => {
    const tab = new Tab().wait(9).play(["lean"]);
    const { game } = tab.state;
    tab.act({ type: "dialog", dialog: { kind: "share", shared: { game } } });
    for (const last of "abdefghijklm") tab.play(["open"], { board: parseBoard(`OEET-SPAG-JNEL-VER${last}`) });
    expect(gameInView(open(tab, sentBy("Bo", ["open"])).state).startedAt).toBe(game.startedAt);
    expect(tab.state.records.recent).toHaveLength(11);
  });

  test("a link to the board that is being played leads back to that round", () => {
    const tab = open(new Tab().start(), sentBy("Bo", ["open"]));
    expect([gameInView(tab.state), rivalsOf(tab)]).toEqual([tab.state.game, ["Bo"]]);
  });
});
