import { describe, expect, test } from "vitest";
import { HOME_HOST } from "../../scripts/pages/browser.ts";
import { doubleTap, hasBrowser, readyOffline, started, useSite } from "../support/browser.ts";
import { BOARD, expectFinished, press, textsOf, totalsOf, typeBoard } from "./table-moves.ts";

const site = useSite();
const NOON = new Date("2027-03-09T12:00:00Z");
const LISTS = { Red: "1. pager\n2. Lean\n3. lean\n4. speak", Green: "LEAN, cleaner, jne", Blue: "so open" };

async function fillLists(page, lists) {
  for (const [place, [name, words]] of Object.entries(lists).entries()) {
    if ((await page.locator(".seat").count()) <= place)
      await page.locator("section:has(.seat) > button").press("Enter");
    await page.locator(".seat input").nth(place).fill(name);
    await page.locator(".seat textarea").nth(place).fill(words);
  }
}

async function visit(page, address) {
  await page.goto(address);
  await started(page);
}

const fieldsOf = (page) =>
  expect.poll(() => page.locator(".seat :is(input, textarea)").evaluateAll((all) => all.map(({ value }) => value)));
const tilesOf = (page) => expect.poll(async () => (await page.locator(".tile").allTextContents()).join(""));

describe.skipIf(!hasBrowser)("scoring", () => {
  test("a game of two rounds, with striking, overruling, points alone, a correction and a champion", async () => {
    const page = await site.open("/score", { viewport: { width: 320, height: 568 } });
    await textsOf(page, ".rules").toEqual(["Classic (3 letters or more)"]);
    await typeBoard(page, "oeetspagjnelverc");
    await fillLists(page, LISTS);
    await press(page, "cleaner");
    await fieldsOf(page).toContain("so open cleaner ");
    await press(page, "cleaner");
    await expectFinished(page);
    await press(page, "Score the round");
    await totalsOf(page).toEqual(["Green", "5", "Red", "2", "Blue", "1"]);
    await tilesOf(page).toBe("OEETSPAGJNELVERC");
    await textsOf(page, ".shared li").toEqual(Array(2).fill(expect.stringMatching(/^lean/)));
    await textsOf(page, ".dispute small").toContain("There is no K on the board.");
    await textsOf(page, ".unfound li").toContainEqual(expect.stringMatching(/^cleanse/));
    await expectFinished(page);

    await press(page, "Allow: jne");
    await page.uncheck("[name=strike]");
    await page.reload();
    await totalsOf(page).toEqual(["Green", "7", "Red", "3", "Blue", "1"]);
    await press(page, "Next round");
    await fillLists(page, { Red: "12", Green: "3", Blue: "" });
    await press(page, "Score the round");
    await totalsOf(page).toEqual(["Red", "15", "Green", "10", "Blue", "1"]);

    await press(page, "The round before");
    await press(page, "Change the words");
    await fillLists(page, { Red: "pager" });
    await press(page, "The round after");
    await press(page, "Next round");
    await press(page, "End the game");
    await press(page, "End the game");
    await textsOf(page, ".podium li > b").toEqual(["Red", "Green", "Blue"]);
    await textsOf(page, ".awards small").toContain("Longest word: cleaner");
    await press(page, "Share the result");
    expect(await page.inputValue("dialog textarea")).toMatch(
      /Red wins the game!\n1. Red: 14\n2. Green: 10\n3. Blue: 1$/,
    );
  });

  test("French and Swedish players share a board, from a show that a tap skips to the podium of their teams", async () => {
    const page = await site.open("/score?board=CHAT-MISE-LORN-UDEP&lang=fr&rules=classic", {
      reducedMotion: "no-preference",
    });
    // With the clock still, only a tap can end the show.
    await page.clock.install({ time: NOON });
    await fillLists(page, { Red: "chat sol roi", Green: "roi", Blue: "mor sol chaise" });
    await page.getByRole("button", { name: /^Settings for Blue/ }).press("Enter");
    await page.getByLabel("Own language").selectOption("sv");
    await press(page, "Close");
    await page.clock.pauseAt(NOON.getTime() + 3_600_000);
    await press(page, "Score the round");
    const { x, y } = await page.locator(".word-show .tray").boundingBox();
    await page.touchscreen.tap(x + 50, y + 50);
    await totalsOf(page).toEqual(["Blue", "6", "Red", "2", "Green", "0"]);
    await page.clock.resume();
    await textsOf(page, ".scored li").toContainEqual(expect.stringMatching(/^chaise chair 3 \+1 Français/));
    await textsOf(page, ".scored li:has([lang=sv])").toContainEqual(expect.stringMatching(/^mor mother/));
    const lines = await page
      .locator(".shared li")
      .first()
      .evaluate((chip) =>
        ["button", ".written", ".translation"].map(
          (part) => getComputedStyle(chip.querySelector(part)).textDecorationLine,
        ),
      );
    expect(lines).toEqual(["none", "line-through", "none"]);

    await press(page, "Change the words");
    await page.selectOption("[name=teams]", "2");
    await press(page, "End the game");
    await press(page, "End the game");
    await textsOf(page, ".winner").toEqual(["🏆 Team 1 wins the game!"]);
    await totalsOf(page).toEqual(["Team 1", "7", "Blue", "6", "Red", "2", "Team 2", "0", "Green", "0"]);
    await textsOf(page, ".word-cards li").toContainEqual(expect.stringMatching(/^🐈|^🐱/));
    await expectFinished(page);
  });

  test("a visitor taps the board's foreign letters, loses nothing by leaving accents out, and is shown the rules", async () => {
    const page = await site.open("/score?board=ŻÓ-WŁ&lang=pl");
    await fillLists(page, { Red: "zolw", Green: "" });
    await press(page, "zolw → żółw");
    for (const letter of "ŁÓ") await press(page, letter);
    await fieldsOf(page).toEqual(["Red", "żółw", "Green", "łó"]);
    await fillLists(page, { Red: "zolw", Green: "3 punkty" });

    await press(page, "How to play");
    await page.locator(".finger").waitFor();
    await press(page, "Let me try");
    for (const cell of [7, 5, 8]) await page.locator(`dialog [data-cell="${cell}"]`).tap();
    await textsOf(page, ".demo-word.good b").toEqual(["S", "E", "R"]);
    await press(page, "Well done!");
    await press(page, "Score the round");
    await totalsOf(page).toEqual(["Red", "4", "Green", "3"]);
  });

  test("a field entered as soon as a new screen shows keeps the focus", async () => {
    const page = await site.open(`/score?board=${BOARD}`);
    await fillLists(page, { Red: "pager" });
    await press(page, "Score the round");
    const focused = await page.getByRole("button", { name: "Next round" }).evaluate(async (button) => {
      const field = () => document.querySelector(".seat textarea");
      await new Promise((shown) => {
        new MutationObserver(() => field() && shown()).observe(document.body, { childList: true, subtree: true });
        button.click();
      });
      const atFirst = document.activeElement.tagName;
      field().focus();
      // Preact runs its late effects just after the next frame.
      for (const wait of [requestAnimationFrame, requestAnimationFrame, setTimeout])
        await new Promise((done) => wait(done));
      return [atFirst, document.activeElement.tagName];
    });
    expect(focused).toEqual(["H2", "TEXTAREA"]);
  });

  test("two tabs follow each other, and a reload loses nothing", async () => {
    const page = await site.open("/score");
    const other = await page.context().newPage();
    await visit(other, "/score");
    await typeBoard(page, "oeets");
    await fillLists(page, LISTS);
    await fieldsOf(other).toEqual(Object.entries(LISTS).flat());
    await fillLists(other, { Rose: "age" });
    await page.reload();
    await tilesOf(page).toBe("OEETS");
    await fieldsOf(page).toEqual(Object.entries({ Rose: "age", Green: LISTS.Green, Blue: LISTS.Blue }).flat());
    await press(page, "Score the round");
    await textsOf(page, "[role=alert]").toEqual([expect.stringContaining("The board still needs 11 tiles.")]);
  });

  test("× and New game ask first, a double tap answers nothing, and undo outlives a reload", async () => {
    const page = await site.open(`/score?board=${BOARD}`);
    await fillLists(page, { Red: "1", Green: "2", Blue: "3" });
    await doubleTap(page.getByRole("button", { name: "Remove Red" }));
    await fieldsOf(page).toHaveLength(6);
    await press(page, "Remove");
    await fieldsOf(page).toEqual(["Green", "2", "Blue", "3"]);
    await press(page, "Undo");
    await press(page, "New game");
    await press(page, "Cancel");
    await fieldsOf(page).toHaveLength(6);
    await page.locator("dialog").waitFor({ state: "detached" });
    await press(page, "New game");
    await page.locator("dialog .primary").press("Enter");
    await tilesOf(page).toBe("");
    await page.reload();
    await press(page, "Undo");
    await fieldsOf(page).toEqual(["Red", "1", "Green", "2", "Blue", "3"]);
  });

  test("a board link asks before it changes a sheet under way", async () => {
    const page = await site.open(`/score?board=${BOARD}`);
    await textsOf(page, ".rules").toEqual(["A point per letter"]);
    await fillLists(page, { Red: "pager" });
    const link = "/score?board=CAT-DOG-XXX&rules=big";
    await visit(page, link);
    await press(page, "Cancel");
    await page.waitForURL(({ search }) => search === "");
    await press(page, "Score the round");
    await totalsOf(page).toEqual(["Red", "5", "Player 2", "0"]);
    await visit(page, link);
    await press(page, "Use it");
    await textsOf(page, ".round-heading h2, .rules").toEqual(["Round 2", "Big (4 letters or more)"]);
    await tilesOf(page).toBe("CATDOGXXX");
  });

  test("released addresses work: a seed, a reader's path, and a bad board with its cause", async () => {
    const { board } = await (await fetch(`${site.url}/api/board?seed=7&size=5&lang=fr`)).json();
    const page = await site.open("/fr/score?seed=7&size=5&lang=fr&min=4&distinct=1");
    await tilesOf(page).toBe(board.replaceAll("-", ""));
    await textsOf(page, "summary small").toEqual([expect.stringMatching(/4 lettres · /)]);
    await visit(page, "/score?board=abc");
    await textsOf(page, ".board .notice").toEqual([expect.stringContaining("3 letters do not make a square")]);
  });

  test("names and words stay text, and an offensive word counts but is never offered", async () => {
    const page = await site.open("/score?board=1x8:SHITCRAP&min=3");
    await fillLists(page, { "<img src=x>": "crap a<b>c" });
    await press(page, "Score the round");
    await textsOf(page, ".winner, .dispute b").toEqual(["<img src=x> wins the round!", "a<b>c"]);
    await textsOf(page, ".unfound li").toContainEqual(expect.stringMatching(/^hit/));
    expect(await page.innerText(".unfound")).not.toContain("shit");
  });

  test("a table without dice can roll, and the keyboard leaves a board in view", async () => {
    const page = await site.open("/score", { viewport: { width: 320, height: 800 } });
    await typeBoard(page, "oeets");
    await page.setViewportSize({ width: 320, height: 300 });
    const overhang = ({ y, height }) => Math.max(-y, y + height - 300);
    await expect.poll(async () => overhang(await page.locator(".tray").boundingBox())).toBeLessThan(1);
    await page.getByLabel("Size of the board").selectOption("5");
    await press(page, "Roll the dice");
    await tilesOf(page).toMatch(/^([A-Z][a-z]?){25}$/);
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
        return {
          released: false,
          async release() {
            this.released = true;
            seen.locks--;
          },
        };
      };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        seen.notes++;
        start.call(this, when);
      };
    });
    const seen = () => expect.poll(() => page.evaluate(() => window.seen));
    const at = (seconds) => page.clock.setFixedTime(NOON.getTime() + seconds * 1000);
    await visit(page, "/score");
    await press(page, "Start");
    await at(70);
    await page.reload();
    await textsOf(page, "[role=timer]").toEqual(["1:50"]);
    await seen().toEqual({ locks: 1, notes: 0 });
    await press(page, "Pause");
    await seen().toEqual({ locks: 0, notes: 0 });
    await at(1000);
    await press(page, "Go on");
    await at(1110);
    await textsOf(page, ".time-up p").toEqual(["Time is up!"]);
    await seen().toEqual({ locks: 0, notes: 6 });
    await page.locator(".time-up button").press("Enter");
    await page.locator(".time-up").waitFor({ state: "detached" });
    await press(page, "Reset");
    await textsOf(page, "[role=timer]").toEqual(["3:00"]);
  });

  test("over plain HTTP it runs, and says that the screen may lock", async () => {
    const page = await site.open(`/score?board=${BOARD}`, { baseURL: site.url.replace("127.0.0.1", HOME_HOST) });
    await press(page, "Start");
    await page.getByText("cannot keep the screen on").waitFor();
    await fillLists(page, { Red: "pager" });
    await press(page, "Score the round");
    await totalsOf(page).toContain("5");
  });
});

describe.skipIf(!hasBrowser)("the page", () => {
  test("scores offline, in the reader's language", async () => {
    const page = await site.open(`/score?board=${BOARD}`, { serviceWorkers: "allow", locale: "es-ES" });
    await readyOffline(page);
    await site.offline(async () => {
      await visit(page, "/score");
      await fillLists(page, LISTS);
      await press(page, "Contar los puntos");
      await totalsOf(page).toEqual(["Green", "6", "Blue", "6", "Red", "4"]);
      await textsOf(page, ".dispute small").toContainEqual(expect.stringContaining("diccionario"));
    });
  });

  test.each([
    ["blocked", 1, () => Object.defineProperty(window, "localStorage", { get: () => null.denied })],
    ["damaged", 0, () => localStorage.setItem("boggle-buddy:sheet", '{"version":1,"data":{"seats":[null]}}')],
  ])("scores with %s storage", async (_, warnings, spoil) => {
    const page = await site.newPage();
    await page.addInitScript(spoil);
    await visit(page, `/score?board=${BOARD}`);
    await fillLists(page, { Red: "pager" });
    await press(page, "Score the round");
    await totalsOf(page).toContain("5");
    expect(await page.getByText("cannot save").count()).toBe(warnings);
  });

  test("opens a sheet of version 1 whole", async () => {
    const page = await site.newPage();
    await page.addInitScript(() => {
      localStorage["boggle-buddy:sheet"] ??=
        '{"version":1,"data":{"lang":"en","options":{"rules":"classic","min":4,"distinct":true},"strike":false,"draft":{"rows":2,"columns":3,"tiles":["qu","i","t","","e","s"]},"timer":{"length":120000,"spent":30000,"since":null},"seats":[{"name":"Red","words":"quiet\\nqit","earlier":[7,-1]},{"name":"","words":"quiet","earlier":[null,3]}],"accept":["qit"],"points":[3,2]}}';
    });
    await visit(page, "/score");
    await textsOf(page, ".list .points").toEqual(["3 points", "2 points"]);
    await totalsOf(page).toEqual(["Red", "9", "Player 2", "5"]);
    await press(page, "Change the words");
    await fieldsOf(page).toEqual(["Red", "quiet\nqit", "", "quiet"]);
    await textsOf(page, "[role=timer]").toEqual(["1:30"]);
  });

  test("says what it needs with scripts off", async () => {
    const page = await site.open("/score", { javaScriptEnabled: false });
    expect(await page.innerText("main")).toMatch(/^Score sheet\s+The score sheet needs JavaScript[^\n]*$/);
  });
});
