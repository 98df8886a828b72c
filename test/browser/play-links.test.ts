import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { doubleTap, hasBrowser, readyOffline, useSite } from "../support/browser.ts";
import { finish, passTime, press, startGame, stillPage, swipe, textOf, tilesOf, typeWords } from "./play-moves.ts";

const site = useSite();
const game = async (query?, options?) => startGame(await stillPage(site, options), query);
const api = async (route) => (await fetch(`${site.url}/api/${route}`)).json();

describe.skipIf(!hasBrowser)("boards and links", () => {
  test("the board of the day is the API's, counts once and builds a streak", async () => {
    const page = await stillPage(site);
    await page.goto("/play");
    for (const day of ["2027-03-09", "2027-03-10"]) {
      await press(page, "Play today’s board");
      const { board } = await api(`board?date=${day}`);
      await expect.poll(() => tilesOf(page)).toBe(board.replaceAll("-", ""));
      await typeWords(page, (await api(`solve?board=${board}&list=common&min=3`)).words[0].word);
      await finish(page);
      await press(page, "Another game");
      await textOf(page, ".day-result").toMatch(/^1 of \d+/);
      if (day.endsWith("09")) await passTime(page, 86_400);
    }
    await textOf(page, ".streak").toMatch(/2 days in a row/);
    await doubleTap(page.getByRole("button", { name: "Share the result" }));
    await expect
      .poll(() => page.getByLabel("Link", { exact: true }).inputValue())
      .toMatch(/2027-03-10 · 🟩⬜+ · Words 1\/\d+ .*🔥2 http.*date=2027-03-10/u);
    await press(page, "Close");
    await press(page, "Practise");
    await finish(page);
    await textOf(page, ".outcome").toMatch(/this was practice/);
  });

  test("a teacher's clues stand on every screen, and pictures show in the page's own language", async () => {
    const page = await game("board=AVOC-MUTA-ERXX&lang=fr&goal=avocat,mûre&clue=<b>avocado&clue=blackberry");
    await page.getByRole("button", { name: /^<b>avocado/ }).click();
    await textOf(page, "#clue .meant").toBe("<b>avocado");
    await typeWords(page, "mure");
    await textOf(page, "#reply").toMatch(/mûre\s+blackberry$/);
    await textOf(page, ".slots .filled").toMatch(/mûre\s+blackberry$/);
    await finish(page);
    await press(page, "Show the answers");
    await textOf(page, "#missed li").toMatch(/^avocat\s+<b>avocado/);
    await page.click("#found button");
    await textOf(page, "dialog .meaning").toMatch(/^blackberry/);

    await startGame(page, "board=CAT-DOG&goal=cat,dog&clues=pictures");
    await textOf(page, ".slots").toMatch(/[🐈🐱][\s\S]*[🐕🐶]/u);
  });

  test("practice shares its board with a picture to save, and no result", async () => {
    const page = await game("board=CHAT-MISE&lang=fr");
    await finish(page);
    await press(page, "Share the board");
    expect(await page.getByLabel("Link", { exact: true }).inputValue()).toMatch(/\?lang=fr&board=CHAT-MISE&time=180$/);
    await page.getByText("Picture of the board").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Save" }).click(),
    ]);
    const drawn = await fetch(`${site.url}/api/image?board=CHAT-MISE&lang=fr`);
    expect(await readFile(await download.path())).toEqual(Buffer.from(await drawn.arrayBuffer()));
    expect([download.suggestedFilename(), drawn.headers.get("Content-Type")]).toEqual([
      "boggle-buddy.png",
      "image/png",
    ]);
  });

  test("a seed gives the API's board, and a faulty link still offers a game", async () => {
    const query = "seed=picnic&size=5&lang=es";
    const page = await game(query);
    expect(await tilesOf(page)).toBe((await api(`board?${query}`)).board.replaceAll("-", ""));
    for (const [faulty, cause] of [
      ["board=ABCD-EFG-HIJK", /Row 2 has 3 tiles/],
      ["date=2027-03-11", /has not come yet/],
    ]) {
      await page.goto(`/play?${faulty}`);
      await textOf(page, "#lobby").toMatch(cause);
      await textOf(page, "#lobby").toMatch(/Back to your round[\s\S]*Roll the dice/);
    }
  });
});

describe.skipIf(!hasBrowser)("the network", () => {
  test("a French reader plays German offline: a new link, a reload and another round", async () => {
    const page = await stillPage(site, { serviceWorkers: "allow", locale: "fr-FR" });
    await page.goto("/play");
    await page.locator("[data-mounted] [name=lang]").selectOption("de");
    await readyOffline(page, "de");
    await site.offline(async () => {
      await startGame(page, "board=BAER-HUND-SETZ-OLIM&lang=de");
      await swipe(page, [4, 7]);
      await textOf(page, "#reply").toMatch(/Hund\s+chien/i);
      await page.reload();
      await textOf(page, "#score").toBe("4");
      await typeWords(page, "katze");
      await textOf(page, "#reply").toMatch(/pas de K/);
      await finish(page);
      await press(page, "Rejouer");
      await textOf(page, "#score").toBe("0");
    });
  });

  test("the clock does not start without the words, and a later try works", async () => {
    const page = await stillPage(site);
    await page.goto("/play", { waitUntil: "networkidle" });
    await site.offline(async () => {
      await press(page, "Roll the dice");
      await textOf(page, "#notices .bad").toMatch(/connection/);
    });
    await press(page, "Roll the dice");
    await textOf(page, "[role=timer]").toBe("3:00");
  });
});
