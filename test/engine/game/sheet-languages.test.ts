import { expect, test } from "vitest";
import { isAlphabetOnBoard } from "../../../src/engine/game/table/alphabet.ts";
import { Dictionary, parseBoard, scoreSheet } from "../../../src/index.ts";
import { findLanguage } from "../../../src/languages/index.ts";
import { LANGUAGES, mixedBoard } from "./languages.ts";

const { fr, sv, de } = LANGUAGES;
const player = (words, dictionary, team) => ({ name: "", words, dictionary, team });
const score = (players, options) => scoreSheet(mixedBoard, fr, players, { rules: "classic", ...options });
const points = ({ players }) => players.map((each) => each.points);

test("a word is struck only within its player's language, and earns a bonus outside it", () => {
  const sheet = score([player("chat sol roi"), player("roi"), player("mor sol chaise", sv)]);
  expect(points(sheet)).toEqual([2, 0, 6]);
  expect(sheet.players[2].words).toEqual([
    { word: "mor", status: "scored", points: 1, lang: "sv" },
    { word: "sol", status: "scored", points: 1, lang: "sv" },
    { word: "chaise", status: "scored", points: 4, lang: "fr", bonus: 1 },
  ]);
});

test("a word with a bonus is never struck and strikes nothing, and its language must be at the table", () => {
  expect(points(score([player("mor ode"), player("mor"), player("mor", sv)]))).toEqual([2, 2, 1]);
  expect(points(score([player("ode"), player("", de)], { rules: "hunt" }))).toEqual([200, 0]);
});

test("two copies of a language's dictionary are one language", () => {
  expect(points(score([player("mor", sv), player("mor", Dictionary.fromBytes(sv.toBytes()))]))).toEqual([0, 0]);
});

test("a language with no dictionary is refused, and not taken for the table's", () => {
  expect(() => score([{ name: "Siv", words: "mor", lang: "sv" }])).toThrow(/Siv.*no dictionary/);
  expect(points(score([{ name: "Ann", words: "roi", lang: "fr" }]))).toEqual([1]);
});

test("another spelling of the same tiles earns neither a bonus nor a second score", () => {
  const { words } = score([player("söl sol", sv)]).players[0];
  expect(words).toEqual([
    { word: "sol", status: "scored", points: 1, lang: "sv" },
    { word: "sol", status: "duplicate", points: 0 },
  ]);
});

test("a word of another language that fails is not called unknown", () => {
  const [word] = score([player("or", sv)]).players[0].words;
  expect([word.status, word.reasons]).toEqual(["invalid", ["too-short"]]);
});

test("each language reads the tiles in its own way", () => {
  const sheet = scoreSheet(parseBoard("1x4:SÖLM", { lang: "sv" }), sv, [player("sol", sv), player("sol", fr)]);
  expect(sheet.players.map(({ words }) => words[0].lang)).toEqual(["fr", "fr"]);
});

test("team-mates do not strike each other, and their word counts once for the team", () => {
  const sheet = score([player("chaise roi", fr, 1), player("roi chat", fr, 2), player("chaise sol", fr, 1)]);
  expect(points(sheet)).toEqual([3, 1, 4]);
  expect([sheet.teams, sheet.winners]).toEqual([
    [
      { team: 1, points: 4 },
      { team: 2, points: 1 },
    ],
    [0, 2],
  ]);
});

test("a goal's word counts whatever the dictionary says, earns five bonuses, and is struck only on request", () => {
  const players = [player("ode or"), player("ode"), player("ode", sv)];
  const goal = ["odé", "or"];
  expect(points(score(players, { goal }))).toEqual([12, 6, 7]);
  expect(score(players, { goal }).players[1].words).toEqual([
    { word: "ode", status: "scored", points: 6, lang: "fr", bonus: 5, goal: true, spellings: ["odé"] },
  ]);
  expect(points(score(players, { goal, strike: true }))).toEqual([6, 0, 7]);
});

test("an entry is offensive in the language in which it counts, or in any at the table if it does not count", () => {
  const flags = (words, dictionary) =>
    score([player(words, dictionary)]).players[0].words.map((each) => each.offensive === true);
  expect(flags(["dor", "ROST", "you rost", "r-o-s-t", "chat"])).toEqual([true, true, true, true, false]);
  expect(flags(["dor", "rost"], sv)).toEqual([false, true]);
});

test("an alphabet is on the board unless it is of another script", () => {
  const isOn = (lang, tiles) => isAlphabetOnBoard(findLanguage(lang), [...tiles]);
  expect([isOn("fr", "żółwąkot"), isOn("ru", "chat*"), isOn("fr", "кот"), isOn("ru", "кот")]).toEqual([
    true,
    false,
    false,
    true,
  ]);
});
