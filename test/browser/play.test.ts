import { describe, expect, test } from "vitest";
import { doubleTap, hasBrowser, useSite } from "../support/browser.ts";
import { clippedLabels } from "../support/look.ts";
import { RELEASED } from "../support/released-storage.ts";
import {
  BAD_STORAGE,
  BOARD,
  CELLS,
  centreOf,
  expectAccessible,
  finish,
  passTime,
  press,
  startGame,
  stillPage,
  store,
  swipe,
  tapTiles,
  textOf,
  textsOf,
  tilesOf,
  typeWords,
} from "./play-moves.ts";

const site = useSite();
const game = async (query?, options?) => startGame(await stillPage(site, options), query);
const foundWords = (page) => textsOf(page, ".found li");
const chipsIn = (page, list) =>
  expect.poll(() => page.locator(`${list} button`).evaluateAll((all) => all.map(({ value }) => value)));
const myWords = (page) =>
  expect.poll(async () => {
    const { data } = JSON.parse(await page.evaluate(() => localStorage["boggle-buddy:my-words"] ?? '{"data":[]}'));
    return Object.fromEntries(data.map(({ word, outcome }) => [word, outcome]));
  });

describe.skipIf(!hasBrowser)("entering words", () => {
  test("by swipes and taps, with the word above the board, through to the results and another round", async () => {
    const page = await game();
    await swipe(page, CELLS.pager, 8);
    await textOf(page, "#reply").toMatch(/^\+5\s+pager$/);
    // Two points say nothing of the tiles between them.
    await swipe(page, [0, 10, 9], 1);
    await swipe(page, [5, 6, 5]);
    await tapTiles(page, [11, 10]);
    await textOf(page, "#spelled").toBe("LE");
    const [word, tray] = await Promise.all(["#spelled", ".tray"].map((part) => page.locator(part).boundingBox()));
    expect(word.y + word.height).toBeLessThanOrEqual(tray.y);
    await swipe(page, [10, 6, 2, 6, 9]);
    await tapTiles(page, [15, ...CELLS.so]);
    await page.getByRole("button", { name: "Enter the word" }).tap();
    await foundWords(page).toEqual(["so", "lean", "open", "pager"]);
    await textOf(page, "#score").toBe("15");

    await finish(page);
    await textOf(page, "#points").toMatch(/^15 points\s*$/);
    await chipsIn(page, "#missed").toEqual([]);
    await press(page, "Keep looking");
    await typeWords(page, "clean");
    await press(page, "Finish");
    await chipsIn(page, "#late").toEqual(["clean"]);
    await press(page, "Show the answers");
    await doubleTap(page.locator("#missed [value=cleaner]"));
    await textsOf(page, "dialog .tile.on").toHaveLength(7);
    await press(page, "Close");
    await press(page, "Play again");
    await textOf(page, "[role=timer]").toBe("3:00");
    expect(await tilesOf(page)).not.toBe(BOARD.replaceAll("-", ""));
  });

  test("by keyboard, with an answer to each entry, through a pause and a reload", async () => {
    const page = await game();
    const focused = page.locator(":focus");
    expect(await focused.getAttribute("aria-description")).toMatch(/^Row 1: O, E, E, T.*Row 4: V, E, R, C/);
    await typeWords(page, "Pager", "pager");
    await textOf(page, "#reply").toBe("You already have “pager”.");
    await typeWords(page, "speak");
    await textOf(page, "#reply").toMatch(/−1\s+There is no K on the board/);
    await page.keyboard.type("ope");
    await textsOf(page, ".tile.on").toHaveLength(3);
    await page.keyboard.press("Escape");
    await page.focus('[data-cell="4"]');
    for (const key of ["Enter", "ArrowUp", "Space"]) await page.keyboard.press(key);
    await page.press("#word", "Enter");

    await passTime(page, 65);
    await press(page, "Pause");
    await passTime(page, 600);
    await page.reload();
    await textOf(page, ".paused h2").toBe("Paused");
    expect(await page.locator(".tile").count()).toBe(0);
    await press(page, "Go on");
    await textOf(page, "[role=timer]").toBe("1:55");
    await foundWords(page).toEqual(["so", "pager"]);
    for (const [seconds, said] of [
      [85, "30 seconds left"],
      [10, ""],
      [10, "10 seconds left"],
    ]) {
      await passTime(page, seconds);
      await expect.poll(() => page.locator("#warning[aria-live]").textContent()).toBe(said);
    }
  });

  test("the nudge gives a clue and then a tile a press, and the last word ends the round in triumph", async () => {
    const page = await game("board=1x4:QuIET&min=5&beat=5");
    await textOf(page, "#progress").toBe("0 of 1");
    await press(page, "Hint");
    const { senses } = await (await fetch(`${site.url}/api/define?word=quiet`)).json();
    await textOf(page, "#clue p.meant >> nth=0").toBeOneOf(senses.map(({ gloss }) => gloss));
    for (const shown of ["QU", "QUI", "QUIE", "QUIET"]) {
      await page.click("#clue .primary");
      await expect.poll(() => page.locator(".letter-slots").textContent()).toBe(shown);
    }
    await textsOf(page, ".tile.lit").toHaveLength(4);
    await swipe(page, [0, 3]);
    await textOf(page, ".outcome").toMatch(/You found them all!\s+1 of 1[\s\S]*Hints used: 5\s+A tie!/);
  });

  test("a tap just as the time runs out leaves the results on the screen", async () => {
    const page = await game();
    await typeWords(page, "lean");
    const tiles = await Promise.all([1, 5, 9, 13].map((cell) => centreOf(page, cell)));
    await passTime(page, 180);
    const again = await page.locator(".outcome .primary").boundingBox();
    for (const { x, y } of [{ x: again.x + 20, y: again.y + 20 }, ...tiles]) await page.touchscreen.tap(x, y);
    await page.locator(".time-up").waitFor({ state: "detached" });
    await textOf(page, "#results").toMatch(/^Time is up![\s\S]*4 points[\s\S]*Keep looking/);
  });
});

describe.skipIf(!hasBrowser)("nothing is lost", () => {
  test("two tabs follow each other, and neither overwrites the other's words", async () => {
    const first = await game();
    const second = await first.context().newPage();
    await second.goto("/play");
    await textOf(second, "#score").toBe("0");
    await typeWords(first, "cleaner", "pager");
    await textOf(second, "#score").toBe("12");
    await typeWords(second, "lean");
    await finish(second);
    await chipsIn(first, "#found").toEqual(expect.arrayContaining(["cleaner", "pager", "lean"]));
    await press(first, "Another game");
    await textsOf(second, "#recent b").toEqual(["16 points"]);
  });

  test("a challenge link asks before it ends a paused round, whose words go to My words", async () => {
    const page = await game();
    await typeWords(page, "lean");
    await press(page, "Pause");
    for (const choice of ["Back to your round", "End it and start"]) {
      await page.goto("/play?board=SNRT-OIEL-EQuTT-RSAT&beat=3");
      await press(page, "Start");
      await page.locator("dialog").getByRole("button", { name: choice }).click();
      await textOf(page, "#score").toBe(choice.startsWith("Back") ? "4" : "0");
    }
    await myWords(page).toMatchObject({ lean: "found", pager: "missed" });
    await finish(page);
    await textOf(page, ".outcome").toMatch(/You entered no word, so this was practice/);
    expect(await page.locator(".outcome").innerText()).not.toMatch(/won|lost/);
    await press(page, "Another game");
    await textsOf(page, "#recent b").toEqual(["4 points"]);
  });

  test("a round that runs out behind a link goes to My words", async () => {
    const page = await game();
    await typeWords(page, "lean");
    await page.goto("/play?seed=other");
    await page.locator("#invitation").waitFor();
    await passTime(page, 180);
    await myWords(page).toMatchObject({ lean: "found", pager: "missed" });
  });

  test("a round whose answers the front page showed during a pause is practice", async () => {
    const page = await game();
    await press(page, "Pause");
    await page.goto(`/b/${BOARD}?words=1`);
    await page.waitForFunction(() => localStorage["boggle-buddy:met-boards"]);
    await page.goto("/play");
    await press(page, "Go on");
    await typeWords(page, "cleaner");
    await finish(page);
    await textOf(page, ".outcome").toMatch(/You had seen this board before, so this was practice/);
  });

  test("what the first release stored opens whole", async () => {
    const page = await stillPage(site);
    await store(page, RELEASED);
    await page.goto("/play");
    await textOf(page, ".round").toMatch(/1:20[\s\S]*Q\s*U\s*I[\s\S]*Another word[\s\S]*quiet/);
    expect(await tilesOf(page)).toBe("QuITES");
    await finish(page);
    await textOf(page, "#results").toMatch(/Hints used: 2[\s\S]*score to beat was 9[\s\S]*qit/);
    await press(page, "Another game");
    await textOf(page, "#lobby").toMatch(/31 points[\s\S]*Mar 9.*\s+2 points\s+Mar 2/);
    await page.locator("#recent b").last().click();
    await chipsIn(page, "#found").toEqual(["quiet"]);
  });

  test.each(Object.keys(BAD_STORAGE))("%s storage does not stop a game", async (fault) => {
    const page = await stillPage(site);
    await page.addInitScript(BAD_STORAGE[fault]);
    await startGame(page);
    await textOf(page, "#reply").toMatch(fault === "damaged" ? /^Join/ : /cannot save/);
    await typeWords(page, "lean");
    await finish(page);
    await press(page, "Another game");
    await textsOf(page, "#recent b").toEqual(["4 points"]);
  });

  test("a later release's data is left as it is", async () => {
    const later = '{"version":99,"data":"later"}';
    const page = await stillPage(site);
    await store(page, { round: later, records: later });
    await typeWords(await startGame(page), "lean");
    await finish(page);
    const kept = await page.evaluate(() => ["round", "records"].map((name) => localStorage[`boggle-buddy:${name}`]));
    expect(kept).toEqual([later, later]);
  });
});

describe.skipIf(!hasBrowser)("small screens", () => {
  test("every screen is accessible in German at 320 px, with no label clipped", async () => {
    const page = await stillPage(site, { locale: "de-DE", viewport: { width: 320, height: 568 } });
    async function look() {
      await expectAccessible(page);
      expect(await clippedLabels(page)).toEqual([]);
    }
    await startGame(page, "board=BAER-HUND&beat=3&time=0");
    await press(page, "Tipp");
    await typeWords(page, "hub", "speak");
    await look();
    await finish(page);
    await press(page, "Lösungen zeigen");
    await look();
    await press(page, "Anderes Spiel");
    await look();
  });

  test("the keys for foreign letters type, and with a keyboard up they cover no tile", async () => {
    const page = await game("board=ŻÓŁW-KOTA-PIES-RYBA&lang=pl", { viewport: { width: 320, height: 290 } });
    await page.focus("#word");
    for (const letter of "ŻÓŁ") await press(page, letter);
    await typeWords(page, "w");
    await foundWords(page).toEqual(["żółw"]);
    expect(await page.locator(".found").getAttribute("lang")).toBe("pl");
    const [tray, line] = await Promise.all([".tray", ".word-line"].map((part) => page.locator(part).boundingBox()));
    expect(tray.y + tray.height).toBeLessThanOrEqual(line.y);
    expect(line.y + line.height).toBeLessThanOrEqual(290);
  });

  test("the board, the time, the score and the newest word are in view, from a raised keyboard to a projector", async () => {
    const page = await game("board=OEETAB-SPAGCD-JNELEF-VERCGH-IJKLMN-OPRSTU");
    await typeWords(page, ..."so page pager pan panel open lean clean age gel leg pea pen nap cleaner".split(" "));
    for (const [width, height] of [
      [320, 568],
      [320, 290],
      [667, 340],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [".tray", "[role=timer]", "#score", "#reply", ".word-line", ".found li:first-child"]) {
        const overhang = async () => {
          const box = await page.locator(part).boundingBox();
          return Math.max(-box.x, -box.y, box.x + box.width - width, box.y + box.height - height);
        };
        await expect.poll(overhang, { message: `${part} at ${width}×${height}` }).toBeLessThanOrEqual(0);
      }
    }
    const trayWidth = () => expect.poll(async () => (await page.locator(".tray").boundingBox()).width);
    await trayWidth().toBeGreaterThan(660);
    await page.setViewportSize({ width: 320, height: 568 });
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await trayWidth().toBe(304);
  });
});
