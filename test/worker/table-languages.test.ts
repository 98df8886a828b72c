import { describe, expect, test } from "vitest";
import { MIXED_BOARD as board, LANGUAGES } from "../engine/game/languages.ts";
import { sampleData } from "../server/sample-data.ts";
import { freshWorker, json, post } from "./harness.ts";
import { call, openTable, statusOf, totals, useDictionaries, watch } from "./table-calls.ts";

useDictionaries(LANGUAGES);

const FRENCH = { lang: "fr", rules: "classic" };

async function playRound(table, lists, more) {
  await table.host("/rounds", { board, ...more });
  for (const [player, words] of lists.entries()) await table.say(player, words);
}

describe("languages", () => {
  test("are judged at a table as /api/score judges them", async () => {
    await freshWorker(await sampleData(LANGUAGES));
    const players = [
      { name: "Ann", words: "chat sol roi" },
      { name: "Bo", words: "roi" },
      { name: "Siv", words: "mor sol chaise", lang: "sv" },
    ];
    const table = await openTable(FRENCH, players);
    await playRound(
      table,
      players.map(({ words }) => words),
    );
    const view = await table.end();
    expect([totals(view), view.players.map(({ lang }) => lang)]).toEqual([
      [2, 0, 6],
      ["fr", "fr", "sv"],
    ]);
    expect(view.sheet).toEqual(await json(post("/api/score", { board, ...FRENCH, players })));
    expect(await statusOf(post("/api/score", { board, ...FRENCH, players, mixed: false }))).toBe("403 forbidden");
    expect(await statusOf(post("/api/score", { board, players: [{ ...players[0], lang: "xx" }] }))).toBe(
      "400 unknown-language",
    );
  });

  test("are all the table's once it is not mixed", async () => {
    const table = await openTable(FRENCH, [{ name: "Siv", lang: "sv" }]);
    expect((await table.host("/settings", { mixed: false })).players[0].lang).toBe("fr");
    const join = (lang) => call(`/${table.code}/players`, undefined, { name: "Bo", lang });
    expect([await statusOf(join("sv")), (await join("fr")).status]).toEqual(["403 forbidden", 201]);
  });

  test("that the tiles cannot spell are pointed out", async () => {
    const table = await openTable(FRENCH, [
      { name: "Siv", lang: "sv" },
      { name: "Olga", lang: "ru" },
    ]);
    for (const { players } of [await table.view(), await table.host("/rounds", { size: 4 })]) {
      expect(players.map(({ otherAlphabet }) => otherAlphabet)).toEqual([undefined, true]);
    }
  });
});

describe("teams", () => {
  test("count a word once, and win together", async () => {
    const table = await openTable({ ...FRENCH, teams: 2, rounds: 1 }, ["Ann", "Bo", "Cy"]);
    await playRound(table, ["chaise roi", "roi chat", "chaise"]);
    expect(await table.end()).toMatchObject({
      teams: [
        { team: 1, total: 3 },
        { team: 2, total: 1 },
      ],
      champions: [0, 2],
    });
    expect((await table.host("/rounds/1/lists/0", { points: 10 })).teams[0].total).toBe(13);
  });

  test("of one hunt a target, and get each verdict at once", async () => {
    const table = await openTable({ ...FRENCH, teams: 1, rounds: 1 });
    await playRound(table, ["chat dor"]);
    const { verdicts, together, sheet } = await table.say(1, ["chat", "zz", "roi"]);
    expect([verdicts.map(({ status }) => status), sheet]).toEqual([["scored", "invalid", "scored"], undefined]);
    expect([together.target, together.found, together.finds.map(({ word }) => word).sort()]).toEqual([
      3,
      3,
      ["chat", "roi"],
    ]);
    expect(await table.end()).toMatchObject({ teams: [{ total: 3 }], champions: [0, 1] });
  });
});

describe("a goal", () => {
  const goal = [{ word: "chat", clue: "cat", written: "le chat" }, "odé"];

  test("shows only lengths and clues until the results, which the host can tick", async () => {
    const table = await openTable(FRENCH, ["Ann", "Bo", "Cy"]);
    await playRound(table, ["chat ode", "chat"], { goal });
    const playing = await table.view();
    expect(playing.goal).toEqual([{ length: 4, clue: "cat" }, { length: 3 }]);
    expect(JSON.stringify({ ...playing, board: "" })).not.toMatch(/chat|od[eé]"(?!:)/i);
    expect((await table.view(table.tokens[1])).found).toEqual(["chat", null]);
    expect((await table.view(table.tokens[0])).found).toEqual(["chat", "odé"]);

    expect(totals(await table.end())).toEqual([12, 6, 0]);
    await table.host("/rounds/1/lists/2", { add: ["odé", "ode"] });
    expect((await table.host("/rounds/1/lists/0", { remove: ["odé"] })).goal).toEqual([
      { length: 4, clue: "cat", word: "chat", written: "le chat", foundBy: [0, 1] },
      { length: 3, word: "ode", spellings: ["odé"], foundBy: [2] },
    ]);
  });

  test("tells its words early only to a seat that the host allows nudges", async () => {
    const table = await openTable(FRENCH);
    await table.host("/players/0", { nudges: true });
    await playRound(table, [], { goal });
    const wordsFor = async (token) => (await table.view(token, "/rounds/1")).goal.flatMap(({ word }) => word ?? []);
    const told = await Promise.all([...table.tokens, table.hostToken, undefined].map(wordsFor));
    expect(told).toEqual([["chat", "ode"], [], [], []]);
  });

  test("with no board gets one that holds it, and strikes when asked to", async () => {
    const table = await openTable(FRENCH);
    await playRound(table, ["chat ode", "chat"], { goal, board: undefined, strike: true });
    expect(totals(await table.end())).toEqual([6, 0]);
  });
});

test("an offensive entry is masked for all but its player and the host", async () => {
  const table = await openTable(FRENCH);
  const screen = await watch(table.code);
  await playRound(table, ["dor rost nerd chat"]);
  await table.end();
  await table.say(0, ["you rost", "roi"]);
  const shown = ({ sheet, lists }) => [...sheet.players[0].words.map(({ word }) => word), ...lists[0].late].join();
  await screen.latest().toMatchObject({ lateRounds: [1] });
  const others = [
    screen.views.at(-1),
    await table.view(table.tokens[1]),
    await table.view(undefined, "/rounds/1"),
    await table.view(table.hostToken, "?masked=1"),
  ];
  expect(others.map(shown)).toEqual(Array(4).fill("•••,•••,•••,chat,•••,roi"));
  expect(JSON.stringify(others)).not.toMatch(/dor|rost|nerd/);
  for (const token of [table.tokens[0], table.hostToken]) {
    expect(shown(await table.view(token))).toBe("dor,rost,nerd,chat,you rost,roi");
  }
});
