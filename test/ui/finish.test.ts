import fc from "fast-check";
import { expect, test } from "vitest";
import { findsIn } from "../../src/engine/game/solo/my-words.ts";
import { reduceTable } from "../../src/engine/game/table/reduce.ts";
import { judgeRound, scoresOf } from "../../src/engine/game/table/results.ts";
import { newTable } from "../../src/engine/game/table/table.ts";
import { gameView, roundView } from "../../src/engine/game/table/view.ts";
import { Dictionary, parseBoard } from "../../src/index.ts";
import { awardsOf } from "../../src/ui/game/awards.ts";
import { highlightsOf } from "../../src/ui/game/finds.ts";

const BOARD = parseBoard("CHAT-MISE-LORN-UDEP");
const WORDS = { fr: ["chat", "sol", "roi", "chaise", "mise"], sv: ["mor", "sol", "ros"] };
const DICTIONARIES = {
  fr: Dictionary.fromWords([...WORDS.fr, { word: "dolmi", offensive: true }], { lang: "fr" }),
  sv: Dictionary.fromWords(WORDS.sv, { lang: "sv" }),
};

/** A game of one round at a French table. A player is their language and their words. */
function play(players) {
  const actions = [
    ...players.map(([lang], player) => ({ type: "join", name: `${player}`, lang })),
    { type: "start", round: 1, board: BOARD },
    ...players.map(([, words], player) => ({ type: "correct", round: 1, player, words })),
    { type: "reveal", round: 1 },
  ];
  const table = actions.reduce(
    (before, action) => reduceTable(before, action, 0),
    newTable({ lang: "fr", rules: "classic" }),
  );
  const judgement = judgeRound(table.rounds[0], BOARD, table.seats, (lang) => DICTIONARIES[lang]);
  const scored = reduceTable(table, { type: "score", round: 1, ...scoresOf(table.rounds[0], judgement) }, 0);
  return { game: gameView(scored), round: roundView(scored, 1, judgement) };
}

const EVENING = play([
  ["fr", ["chaise", "roi", "dolmi"]],
  ["fr", ["roi", "chat", "xyz"]],
  ["sv", ["mor", "mise"]],
  ["fr", []],
]);

test("each player gets one award", () => {
  const awards = awardsOf(EVENING.game.players, [EVENING.round]);
  expect(awards.map(({ kind, count, word }) => [kind, word?.word ?? count])).toEqual([
    ["longest", "chaise"],
    ["most", 2],
    ["abroad", 1],
    ["played", 1],
  ]);
});

test("nobody has beaten a player at what they are awarded for", () => {
  const entries = fc.subarray([...new Set([...WORDS.fr, ...WORDS.sv]), "xyz"]);
  const others = fc.array(fc.tuple(fc.constantFrom("fr", "sv"), entries), { maxLength: 9 });
  const property = fc.property(entries, others, (first, rest) => {
    const players = [["sv", first], ...rest];
    const { game, round } = play(players);
    const right = players.map(([, words]) => words.filter((word) => word !== "xyz"));
    const isAlone = (word) => right.flat().filter((each) => each === word).length === 1;
    const measures = {
      longest: right.map((words) => Math.max(0, ...words.map(({ length }) => length))),
      abroad: right.map((words, place) => words.filter((word) => !WORDS[players[place][0]].includes(word)).length),
      most: right.map(({ length }) => length),
      unique: right.map((words) => words.filter(isAlone).length),
      alike: right.map((words) => words.filter((word) => !isAlone(word)).length),
    };
    const awards = awardsOf(game.players, [round]);
    expect(awards.map(({ player }) => player)).toEqual([...players.keys()]);
    for (const { player, kind, count } of awards) {
      if (kind in measures) expect([count, measures[kind][player]]).toEqual([Math.max(...measures[kind]), count]);
      if (kind === "flawless") expect(players[player][1]).toHaveLength(count);
      if (kind === "ownWord") expect(measures.longest[player]).toBe(count);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("the show gives every player a turn, ends on the best word, and has no offensive one", () => {
  expect(highlightsOf(EVENING.round, 3).map(({ word }) => word)).toEqual(["chat", "mise", "chaise"]);
});

test("a player's own finds go to their words, each in its language", () => {
  const noted = (player) => findsIn(EVENING.round, player, 5).map(({ lang, word }) => `${lang} ${word}`);
  expect([0, 2, 9].map(noted)).toEqual([["fr chaise", "fr roi"], ["sv mor", "fr mise"], []]);
});
