import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { parseBoard, solve } from "../../src/index.ts";
import { hasBrowser, started, useSite } from "../support/browser.ts";
import { built } from "../words/built.ts";
import {
  addPaperPlayer,
  codeOn,
  enter,
  overflowing,
  PROJECTOR,
  pressAndConfirm,
  SMALL,
  timeUpPasses,
  useTables,
} from "./table-guests.ts";
import { expectFinished, press, textsOf } from "./table-moves.ts";

const site = useSite();
const { api, join } = useTables(site);

const PAIRS = [
  ["l'avocat", "avocado"],
  ["la mûre", "blackberry"],
  ["la poire", "pear & <3"],
  ["le citron", "lemon"],
];
const WORDS = ["avocat", "mûre", "poire", "citron"];
const CLUES = PAIRS.map(([, clue]) => clue);

describe.skipIf(!hasBrowser)("a lesson", () => {
  test("goes from pasted pairs to a class of 26 in two teams, its grid and CSV, and a pack of three boards", async () => {
    const teacher = await site.open("/make", PROJECTOR);
    await teacher.selectOption("[name=lang]", "fr");
    await teacher.fill("[name=words]", PAIRS.join("\n"));
    await teacher.selectOption("[name=versions]", "3");
    await press(teacher, "Make the board");
    await textsOf(teacher, ".boards button").toHaveLength(3);
    const packAddress = teacher.url();
    async function toClass() {
      await teacher.getByRole("link", { name: "Play with the class" }).press("Enter");
      await teacher.waitForURL(/\/table\?/);
      await started(teacher);
      await textsOf(teacher, ".goal-clues span").toEqual(CLUES);
      return new URL(teacher.url()).searchParams.get("board");
    }
    const board = await toClass();
    await teacher.selectOption("[name=teams]", "2");
    await press(teacher, "Start a table");
    const code = await codeOn(teacher);

    // One pupil has a phone of our own, 23 join by the API, and two write on paper. One of those is added afterwards.
    const zoe = await join(code, "=Zoé", { ...SMALL, locale: "de-DE" });
    expect(await zoe.locator(".language-choice").count()).toBe(0);
    const seats = [];
    for (let pupil = 1; pupil <= 23; pupil++) seats.push(await api(`/${code}/players`, { name: `Pupil ${pupil}` }));
    await addPaperPlayer(teacher, "Ada");
    const projector = await site.open(`/table/${code}?tv=1`, PROJECTOR);
    await teacher.reload();
    await press(teacher, "Start with your words");
    for (const screen of [zoe, teacher, projector]) await textsOf(screen, ".goal-clues span").toEqual(CLUES);
    expect([await overflowing(projector), await projector.content()]).toEqual([
      [],
      expect.not.stringContaining("citron"),
    ]);

    await enter(zoe, ["mure", "poire"]);
    await textsOf(zoe, ".goal-clues .found span").toEqual(["blackberry", "pear & <3"]);

    // Her nudges lead to the teacher's words that she lacks, by the teacher's clues, and come round again.
    const { hostToken } = await teacher.evaluate(
      (code) => JSON.parse(localStorage["boggle-buddy:tables"]).data[code],
      code,
    );
    await api(`/${code}/players/0`, { nudges: true }, hostToken);
    await press(zoe, "Tipp");
    const nudged = [];
    for (let turn = 0; turn < 3; turn++) {
      await textsOf(zoe, ".nudge .meant").not.toEqual(nudged.slice(-1));
      nudged.push(await zoe.locator(".nudge .meant").textContent());
      await zoe.locator("[name=another]").press("Enter");
    }
    expect([nudged.slice(0, 2).sort(), nudged[2]]).toEqual([["avocado", "lemon"], nudged[0]]);
    for (let tile = 0; tile < 6; tile++) await zoe.locator("[name=onward]").press("Enter");
    await expect.poll(() => zoe.inputValue("[name=word]")).toBe(nudged[1] === "lemon" ? "citron" : "avocat");
    await expectFinished(zoe);
    const wordsOf = (place) => WORDS.slice(0, place % 4);
    await Promise.all(
      seats.map(({ token }, place) => api(`/${code}/words`, { round: 1, words: wordsOf(place), done: true }, token)),
    );
    await pressAndConfirm(teacher, "End the round");
    await teacher.locator(".answers").waitFor();
    await timeUpPasses(teacher);

    await teacher.getByText("Who found what").press("Enter");
    await addPaperPlayer(teacher, "Ben");
    for (const box of ["Ada: avocat", "Ada: citron", "Ben: mûre", "Ben: citron"])
      await teacher.getByLabel(box).press("Space");
    const foundBy = (counts) => counts.map((count) => `Found by ${count} of 26`);
    await textsOf(teacher, ".answers li > :last-child").toEqual(foundBy([18, 13, 6, 2]));
    await teacher.getByLabel("Ben: citron").press("Space");
    for (const screen of [teacher, projector])
      await textsOf(screen, ".answers li > :last-child").toEqual(foundBy([18, 13, 6, 1]));
    await textsOf(projector, ".answers button").toEqual(PAIRS.map(([entry]) => entry));
    const paths = await projector.locator(".answers li").evaluateAll((cards) =>
      cards.map((card) =>
        [...card.querySelectorAll("[data-step]")]
          .sort((a, b) => a.dataset.step - b.dataset.step)
          .map((tile) => tile.textContent)
          .join(""),
      ),
    );
    expect([paths, await overflowing(projector)]).toEqual([["AVOCAT", "MURE", "POIRE", "CITRON"], []]);
    await textsOf(projector, ".team-totals li").toHaveLength(2);
    await expectFinished(teacher);

    const [download] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Save as CSV")]);
    const rows = (await readFile(await download.path(), "utf8")).trim().split("\r\n");
    expect([rows.length, ...rows.slice(0, 5), rows.at(-1)]).toEqual([
      27,
      '"Pupil","Team","avocat","mûre","poire","citron","Found"',
      `"'=Zoé",1,0,1,1,0,2`,
      '"Ada",1,1,0,0,1,2',
      '"Ben",2,0,1,0,0,1',
      '"Pupil 1",2,0,0,0,0,0',
      '"Pupil 23",2,1,1,0,0,2',
    ]);

    // The pack's next board goes to the same table, so nobody joins again.
    await teacher.goto(packAddress);
    await teacher.locator(".boards button").nth(1).press("Enter");
    const printAddress = await teacher.getByRole("link", { name: "Print the pack" }).getAttribute("href");
    const nextBoard = await toClass();
    await teacher.getByRole("button", { name: "Use table" }).press("Enter");
    await press(teacher, "Start with your words");
    await zoe.locator("[name=word]").waitFor();
    expect(nextBoard).not.toBe(board);
    expect(await api(`/${code}`)).toMatchObject({ round: 2, board: nextBoard, settings: { teams: 2 } });

    await teacher.goto(printAddress);
    await textsOf(teacher, ".sheet h2").toEqual([
      ...Array(3).fill(expect.stringMatching(/^Find/)),
      ...Array(3).fill("Answer key"),
    ]);
  }, 300_000);

  test("fits a projector with 20 words and the longest entries and clues", async () => {
    const board = "RSCLSA-DEIAEN-GNTRPE-IAESOT-LMIDCS-ERATEN";
    const clue = "a rather long definition, with many ordinary words, such as a dictionary prints";
    const { words } = solve(parseBoard(board), built("en"), { list: "common", order: "longest", limit: 20 });
    const { code, hostToken } = await api("", { teams: 8 });
    const projector = await site.open(`/table/${code}?tv=1`, PROJECTOR);
    await api(`/${code}/players`, { name: "Ada", paper: true }, hostToken);
    await api(
      `/${code}/rounds`,
      { board, goal: words.map(({ word }) => ({ word, clue, written: `the ${word} of a day in May`.slice(0, 24) })) },
      hostToken,
    );
    await textsOf(projector, ".goal-clues li").toHaveLength(20);
    const cutClues = await overflowing(projector);
    await api(`/${code}/end`, {}, hostToken);
    await textsOf(projector, ".answers li").toHaveLength(20);
    await timeUpPasses(projector);
    expect([cutClues, await overflowing(projector)]).toEqual([[], []]);
  });
});
