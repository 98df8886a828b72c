import { describe, expect, test } from "vitest";
import { HOME_HOST } from "../../scripts/pages/browser.ts";
import { READERS } from "../../src/texts/readers.ts";
import { firstLoadBytes, hasBrowser, readyOffline, useSite } from "../support/browser.ts";
import { BAD_STORAGE, BOARD, expectAccessible, press, store, textOf, textsOf } from "./play-moves.ts";

const site = useSite();
const NOON = new Date("2027-03-09T12:00:00Z");
const LISTS = { Red: "1. pager\n2. Lean\n3. lean\n4. speak", Green: "LEAN, cleaner, jne", Blue: "so open" };

async function fillLists(page, lists) {
  // A board in the address has arrived once the query is gone.
  await page.waitForURL(({ search }) => search === "");
  for (const [place, [name, words]] of Object.entries(lists).entries()) {
    if ((await page.locator(".seat").count()) <= place) await page.click("[data-action=add]");
    await page.fill(`[name=name-${place}]`, name);
    await page.fill(`[name=words-${place}]`, words);
  }
}

async function typeBoard(page, letters) {
  await page.locator("#board .tile").first().tap();
  await page.keyboard.type(letters);
}

const scores = (page) => textsOf(page, ".player h3 > :last-child");
const totals = (page) => textsOf(page, "#totals th, #totals td:last-child");
const fields = (page) =>
  expect.poll(() => page.locator(".seat :is(input, textarea)").evaluateAll((all) => all.map(({ value }) => value)));
const tiles = (page) => expect.poll(async () => (await page.locator("#board .tile").allInnerTexts()).join(""));

describe.skipIf(!hasBrowser)("scoring", () => {
  test("three players over three rounds, with striking, overruling and totals", async () => {
    const page = await site.open("/score");
    await typeBoard(page, "oeetspagjnelverc");
    await fillLists(page, LISTS);
    await press(page, "Score the round");
    await scores(page).toEqual(["4 points", "6 points", "6 points"]);
    await textOf(page, "#winner").toBe("A tie: Green, Blue");
    await textsOf(page, ".scored li span").toEqual(["pager", "cleaner", "so", "open"]);
    await textsOf(page, ".shared li span").toEqual(["lean", "lean"]);
    await textsOf(page, ".dispute .muted").toEqual(["There is no K on the board.", "“jne” is not in the dictionary."]);
    await textsOf(page, "#unfound li span").toContain("cleanse");
    await textsOf(page, "#unfound li span").not.toContain("cleaner");

    await press(page, "Allow: jne");
    await textOf(page, "#winner").toBe("Green wins the round!");
    await page.uncheck("[name=strike]");
    await scores(page).toEqual(["8 points", "14 points", "6 points"]);
    await page.reload();
    await scores(page).toEqual(["8 points", "14 points", "6 points"]);

    await press(page, "Next round");
    await fields(page).toEqual(["Red", "", "Green", "", "Blue", ""]);
    await typeBoard(page, "snrtoielequttrsat");
    await fillLists(page, { Red: "quiet quite", Green: "", Blue: "tie" });
    await press(page, "Score the round");
    await totals(page).toEqual(["Red", "18", "Green", "14", "Blue", "9"]);

    await page.goto("/score?board=CAT-DOG-XXX&rules=classic");
    await textOf(page, "#heading h2").toBe("Round 3");
    await fillLists(page, { Red: "", Green: "", Blue: "cat", Late: "dog" });
    await press(page, "Score the round");
    await totals(page).toEqual(["Red", "18", "Green", "14", "Blue", "10", "Late", "1"]);
  });

  test("nothing typed is lost on reload, nor to a second tab", async () => {
    const page = await site.open("/score");
    const other = await page.context().newPage();
    await other.goto("/score");
    await typeBoard(page, "oeets");
    await fillLists(page, LISTS);
    await page.reload();
    await tiles(page).toBe("OEETS");
    await fields(page).toEqual(Object.entries(LISTS).flat());
    await fields(other).toEqual(Object.entries(LISTS).flat());
    await press(page, "Score the round");
    await textOf(page, "#board-note").toBe("The board still needs 11 tiles.");
  });

  test("removing a player and starting anew can be undone, and eight is the limit", async () => {
    const page = await site.open(`/score?board=${BOARD}`);
    await fillLists(page, LISTS);
    await press(page, "Remove Green");
    await fields(page).toEqual(["Red", LISTS.Red, "Blue", LISTS.Blue]);
    await press(page, "Undo");
    await press(page, "New game");
    await tiles(page).toBe("");
    await press(page, "Undo");
    await fields(page).toEqual(Object.entries(LISTS).flat());
    for (let seats = 3; seats < 8; seats++) await press(page, "Add a player");
    expect(await page.isVisible("[data-action=add]")).toBe(false);
  });

  test("names and words stay text, and a list that is too long is kept and named", async () => {
    const page = await site.open(`/score?board=${BOARD}`);
    await fillLists(page, { "<img src=x>": "lean a<b>c", Green: "so ".repeat(501) });
    await press(page, "Score the round");
    await textOf(page, "#problem").toMatch(/“Green” has more than 500 words/);
    await page.fill("[name=words-1]", "");
    await press(page, "Score the round");
    await textOf(page, "#winner").toBe("<img src=x> wins the round!");
    await textOf(page, ".dispute b").toBe("a<b>c");
  });

  test("an offensive word counts, and is not among those that nobody found", async () => {
    const page = await site.open("/score?board=1x8:SHITCRAP&min=3");
    await fillLists(page, { Red: "crap" });
    await press(page, "Score the round");
    await scores(page).toEqual(["4 points", "0 points"]);
    await textsOf(page, "#unfound li span").toContain("hit");
    await textsOf(page, "#unfound li span").not.toContain("shit");
  });

  test("the keyboard leaves a board in view, and a tap from there reaches the timer", async () => {
    const page = await site.open("/score", { viewport: { width: 320, height: 800 } });
    await typeBoard(page, "oeets");
    await page.setViewportSize({ width: 320, height: 300 });
    const overhang = ({ y, height }) => Math.max(-y, y + height - 300);
    await expect.poll(async () => overhang(await page.locator(".tray").boundingBox())).toBeLessThan(1);
    await page.setViewportSize({ width: 320, height: 800 });
    await press(page, "Start");
    await textOf(page, "[data-action=toggle]").toBe("Pause");
  });

  test("a table without dice can roll", async () => {
    const page = await site.open("/score");
    await page.selectOption(".size", "5");
    await press(page, "Roll the dice");
    await tiles(page).toMatch(/^([A-Z]u?){25}$/);
  });
});

describe.skipIf(!hasBrowser)("the sand timer", () => {
  test("keeps the screen awake, lasts through a reload, and signals its end", async () => {
    const page = await site.newPage();
    await page.clock.setFixedTime(NOON);
    await page.addInitScript(() => {
      window.seen = { locks: 0, notes: 0 };
      navigator.wakeLock.request = async () => {
        seen.locks++;
        return { release: () => seen.locks-- };
      };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        seen.notes++;
        start.call(this, when);
      };
    });
    const seen = () => expect.poll(() => page.evaluate(() => window.seen));
    const at = (seconds) => page.clock.setFixedTime(NOON.getTime() + seconds * 1000);
    await page.goto("/score");
    await press(page, "Start");
    await at(70);
    await page.reload();
    await textOf(page, "[role=timer]").toBe("1:50");
    await seen().toEqual({ locks: 1, notes: 0 });
    await press(page, "Pause");
    await seen().toEqual({ locks: 0, notes: 0 });
    await at(1000);
    await press(page, "Go on");
    await at(1110);
    await textOf(page, "#timer [role=alert]").toBe("Time is up!");
    await seen().toEqual({ locks: 0, notes: 6 });
    await press(page, "Reset");
    await textOf(page, "[role=timer]").toBe("3:00");
  });

  test("over plain HTTP it runs, and says that the screen may lock", async () => {
    const page = await site.open(`/score?board=${BOARD}`, { baseURL: site.url.replace("127.0.0.1", HOME_HOST) });
    await press(page, "Start");
    await textOf(page, "#timer").toMatch(/2:\d\d[\s\S]*cannot keep the screen on/);
    await fillLists(page, LISTS);
    await press(page, "Score the round");
    await scores(page).toHaveLength(3);
  });
});

describe.skipIf(!hasBrowser)("the page", () => {
  test("scores offline, in the reader's language", async () => {
    const page = await site.open("/score", { serviceWorkers: "allow", locale: "es-ES" });
    await readyOffline(page);
    await site.offline(async () => {
      await page.goto(`/score?board=${BOARD}`);
      await fillLists(page, LISTS);
      await press(page, "Contar los puntos");
      await scores(page).toEqual(["4 puntos", "6 puntos", "6 puntos"]);
      await textsOf(page, ".dispute .muted").toContainEqual(expect.stringContaining("diccionario"));
    });
  });

  test.each(Object.keys(BAD_STORAGE))("scores with %s storage", async (fault) => {
    const page = await site.newPage();
    await page.addInitScript(BAD_STORAGE[fault]);
    await page.goto(`/score?board=${BOARD}`);
    await fillLists(page, LISTS);
    await press(page, "Score the round");
    await scores(page).toEqual(["4 points", "6 points", "6 points"]);
    expect(await page.getByText("cannot save").count()).toBe(fault === "damaged" ? 0 : 1);
  });

  test("opens a sheet of version 1 whole", async () => {
    const page = await site.newPage();
    await store(page, {
      sheet:
        '{"version":1,"data":{"lang":"en","options":{"rules":"classic","min":4,"distinct":true},"strike":false,"draft":{"rows":2,"columns":3,"tiles":["qu","i","t","","e","s"]},"timer":{"length":120000,"spent":30000,"since":null},"seats":[{"name":"Red","words":"quiet\\nqit","earlier":[7,-1]},{"name":"","words":"quiet","earlier":[null,3]}],"accept":["qit"],"points":[3,2]}}',
    });
    await page.goto("/score");
    await scores(page).toEqual(["3 points", "2 points"]);
    await totals(page).toEqual(["Red", "9", "Player 2", "5"]);
    await press(page, "Change the words");
    await fields(page).toEqual(["Red", "quiet\nqit", "", "quiet"]);
    await textOf(page, "[role=timer]").toBe("1:30");
  });

  test("is accessible in German at 320 px", async () => {
    const page = await site.open("/score", { locale: "de-DE", viewport: { width: 320, height: 568 } });
    await typeBoard(page, "oeet");
    await expectAccessible(page);
    await page.goto(`/score?board=${BOARD}&lang=en`);
    await fillLists(page, { ...LISTS, ["W".repeat(60)]: "w".repeat(60) });
    await press(page, "Runde auswerten");
    await scores(page).toHaveLength(4);
    await expectAccessible(page);
    await press(page, "Nächste Runde");
    await press(page, "Start");
    await page.click("summary");
    await expectAccessible(page);
  });

  test.each(READERS)("has a first load in %s of at most 40 KB gzipped", async (locale) => {
    expect(await firstLoadBytes(site, "/score", { locale })).toBeLessThanOrEqual(40_000);
  });

  test("says what it needs with scripts off", async () => {
    const page = await site.open("/score", { javaScriptEnabled: false });
    await textOf(page, "main").toMatch(/^Score sheet\s+The score sheet needs JavaScript[^\n]*$/);
  });
});
