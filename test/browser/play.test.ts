import { describe, expect, test } from "vitest";
import { HOME_HOST } from "../../scripts/pages/browser.ts";
import { READERS } from "../../src/texts/readers.ts";
import { firstLoadBytes, hasBrowser, readyOffline, useSite } from "../support/browser.ts";
import {
  BAD_STORAGE,
  BOARD,
  CELLS,
  expectAccessible,
  press,
  startGame,
  store,
  swipe,
  tapTiles,
  textOf,
  textsOf,
  tilesOf,
  typeWords,
} from "./play-moves.ts";

const site = useSite();
const SMALL_GERMAN = { locale: "de-DE", viewport: { width: 320, height: 568 } };
const NOON = new Date("2027-03-09T12:00:00Z");

/** A page whose clock moves only when the test moves it. */
async function stillPage(options = {}) {
  const page = await site.newPage({ timezoneId: "UTC", ...options });
  await page.clock.install({ time: NOON });
  await page.clock.setFixedTime(NOON);
  return page;
}
async function passTime(page, seconds) {
  await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + seconds * 1000);
}
const game = async (query?, options?) => startGame(await stillPage(options), query);
const foundWords = (page) => textsOf(page, ".found li");
const typedWord = (page) => expect.poll(() => page.inputValue("#word"));

async function finish(page) {
  await page.click("[data-action=pause]");
  await page.click(".paused [data-action=finish]");
  await page.locator("#final").waitFor();
}

describe.skipIf(!hasBrowser)("entering words", () => {
  test("a whole round by swipes: diagonal, fast, sliding back, time-out and play again", async () => {
    const page = await game();
    await swipe(page, CELLS.pager, 8);
    await textOf(page, "#reply").toMatch(/^\+5\s+pager$/);
    // Two points say nothing of the tiles between them.
    await swipe(page, [0, 10, 9], 1);
    await swipe(page, [11, 10, 6, 2, 6, 9]);
    await swipe(page, [5, 6, 5]);
    await typedWord(page).toBe("");
    await foundWords(page).toEqual(["lean", "open", "pager"]);
    await textOf(page, "#score").toBe("13");

    await passTime(page, 180);
    await textOf(page, "#results h2").toBe("Time is up!");
    await textOf(page, "#final").toMatch(/^13\s+of \d{3,} possible points$/);
    await textsOf(page, "#found li span").toEqual(["pager", "lean", "open"]);
    await textsOf(page, "#missed li span").toContain("cleaner");
    await page.locator("#missed").getByRole("button", { name: "cleaner 7" }).click();
    await textOf(page, "dialog .meaning").toMatch(/noun/);
    expect(await page.locator("dialog .tile.on").count()).toBe(7);
    await press(page, "Close");

    await press(page, "Play again");
    await textOf(page, "[role=timer]").toBe("3:00");
    await textOf(page, "#score").toBe("0");
    expect(await tilesOf(page)).not.toBe(BOARD.replaceAll("-", ""));
  });

  test("a whole round by taps, where the last tile undoes and a far one starts afresh", async () => {
    const page = await game();
    await tapTiles(page, [11, 10, 6, 2, 2]);
    await typedWord(page).toBe("lea");
    await tapTiles(page, [9]);
    await page.getByRole("button", { name: "Enter the word" }).tap();
    await tapTiles(page, [15, ...CELLS.so]);
    await page.getByRole("button", { name: "Enter the word" }).tap();
    await foundWords(page).toEqual(["so", "lean"]);
    await finish(page);
    await textOf(page, "#final b").toBe("6");
  });

  test("a swipe goes on from the last tapped tile, and ignores a stray tap beside its start", async () => {
    const page = await game();
    await tapTiles(page, [5, 6]);
    await swipe(page, [6, 7, 10, 14]);
    await tapTiles(page, [15]);
    await swipe(page, CELLS.lean);
    await foundWords(page).toEqual(["lean", "pager"]);
  });

  test("a whole round by keyboard, with an answer to each entry", async () => {
    const page = await game();
    await typeWords(page, "Pager", "pager");
    await textOf(page, "#reply").toBe("You already have “pager”.");
    await typeWords(page, "speak");
    await textOf(page, "#reply").toMatch(/−1\s+There is no K on the board/);
    await typeWords(page, "speak", "jnv", "");
    await textOf(page, "#score").toBe("3");

    await page.keyboard.type("ope");
    await textsOf(page, ".tile.on").toHaveLength(3);
    await page.keyboard.press("Escape");
    await page.focus('[data-cell="4"]');
    for (const key of ["Enter", "ArrowUp", "Space"]) await page.keyboard.press(key);
    await page.press("#word", "Enter");
    await foundWords(page).toEqual(["so", "pager"]);
    await passTime(page, 180);
    await textOf(page, "#wrong p").toMatch(/speak\s\(−1\), jnv\s\(−1\)/);
  });

  test("the rule set and the distinct-letter rule decide the points", async () => {
    const page = await game(`board=${BOARD}&rules=classic&distinct=1`);
    await typeWords(page, "pager", "so", "speak", "cleaner");
    await textOf(page, "#reply").toMatch(/E comes more than once/);
    await textOf(page, "#score").toBe("2");
  });

  test("an offensive word counts when entered, and is never offered", async () => {
    const page = await game("board=SHIT-CRAP");
    await typeWords(page, "crap");
    await finish(page);
    const listed = await page.locator(".chips span").allTextContents();
    expect(listed).toEqual(expect.arrayContaining(["crap", "hit"]));
    expect(listed).not.toContain("shit");
  });

  test("hints give one more tile per press, and are counted", async () => {
    const page = await game("board=1x4:QuIET&min=5");
    for (const said of ["A word starts at Qu.", "It begins QuI…", "It begins QuIE…", "It is QuIET. Now enter it."]) {
      await press(page, "Hint");
      await textOf(page, "#clue").toBe(said);
    }
    await textsOf(page, ".tile.lit").toEqual(["Qu", "I", "E", "T"]);
    await swipe(page, [0, 3]);
    await press(page, "Hint");
    await textOf(page, "#reply").toBe("You have found every word!");
    await finish(page);
    await textOf(page, ".outcome").toMatch(/5\s+of 5 possible points[\s\S]*Hints used: 4/);
  });
});

describe.skipIf(!hasBrowser)("the clock", () => {
  test("a pause hides the board and stops the sand, and a reload resumes", async () => {
    const page = await game();
    await typeWords(page, "lean");
    await passTime(page, 65);
    await page.reload();
    await textOf(page, "[role=timer]").toBe("1:55");
    await foundWords(page).toEqual(["lean"]);

    await press(page, "Pause");
    await passTime(page, 600);
    await page.reload();
    await textOf(page, ".paused h2").toBe("Paused");
    expect(await page.locator(".tile").count()).toBe(0);
    await press(page, "Go on");
    await textOf(page, "[role=timer]").toBe("1:55");
    expect(await tilesOf(page)).toBe(BOARD.replaceAll("-", ""));
  });

  test("time passes while the page is frozen, as behind a locked screen", async () => {
    const page = await game();
    await typeWords(page, "lean");
    await page.clock.pauseAt(NOON);
    await page.clock.setSystemTime(NOON.getTime() + 100_000);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await textOf(page, "[role=timer]").toBe("1:20");
    await page.clock.setSystemTime(NOON.getTime() + 181_000);
    await typeWords(page, "pager");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await textOf(page, "#final b").toBe("4");
  });

  test("a round with no limit lasts until it is ended", async () => {
    const page = await game(`board=${BOARD}&time=0`);
    await passTime(page, 86_400);
    await typeWords(page, "lean");
    await press(page, "End the round");
    await textOf(page, "#final b").toBe("4");
  });
});

describe.skipIf(!hasBrowser)("boards", () => {
  test("a seed gives the API's board", async () => {
    const query = "seed=picnic&size=5&lang=es";
    const { board } = await (await fetch(`${site.url}/api/board?${query}`)).json();
    expect(await tilesOf(await game(query))).toBe(board.replaceAll("-", ""));
  });

  test("the board of the day is the same on another phone, and new the next day", async () => {
    const daily = async (hours) => {
      const page = await stillPage();
      await page.goto("/play");
      await passTime(page, hours * 3600);
      await press(page, "Board of the day");
      await page.locator(".tray").waitFor();
      return tilesOf(page);
    };
    const today = await daily(0);
    expect(await daily(11)).toBe(today);
    expect(await daily(13)).not.toBe(today);
  });

  test("a challenge carries the board, the rules and the score, and hides the letters", async () => {
    const first = await game("board=SNRT-OIEL-EQuTT-RSAT&rules=classic&min=4&time=60");
    await typeWords(first, "quiet");
    await finish(first);
    await press(first, "Challenge someone");
    const second = await stillPage();
    await second.goto(await first.inputValue("dialog input"));
    await textOf(second, "#invitation").toMatch(/Can you beat 2 points\?[\s\S]*1 min · Classic.*Shortest word: 4/);
    expect(await second.locator(".tile").count()).toBe(0);
    await press(second, "Start");
    await textOf(second, "[role=timer]").toBe("1:00");
    await typeWords(second, "quiet", "quit", "tie");
    await finish(second);
    await textOf(second, ".outcome").toMatch(/You beat 2 points!/);
  });

  test.each([
    ["board=ABCD-EFG-HIJK", /Row 2 has 3 tiles/],
    [`board=${BOARD}&rules=mine`, /“rules” cannot be “mine”. Choose one of: letters, classic/],
    [`board=${BOARD}&time=soon`, /“time” must be a whole number/],
    [`board=${BOARD}&lang=xx`, /There is no language “xx”/],
  ])("a link with %s names its fault and still offers a game", async (query, fault) => {
    const page = await site.open(`/play?${query}`);
    await textOf(page, "#notices").toMatch(fault);
    expect(await page.isVisible("[data-action=roll]")).toBe(true);
  });
});

describe.skipIf(!hasBrowser)("storage", () => {
  test("a best score and the recent rounds are kept, each round once", async () => {
    const page = await stillPage();
    for (const word of ["lean", "cleaner"]) {
      await typeWords(await startGame(page), word);
      await passTime(page, 180);
      await page.locator("#final").waitFor();
    }
    await textOf(page, ".outcome").toMatch(/Your new best score/);
    await page.reload();
    await press(page, "Another game");
    await textOf(page, "#records .notice").toBe("Your best with these settings: 7 points");
    await textsOf(page, ".recent b").toEqual(["7 points", "4 points"]);
    await page.selectOption("[name=time]", "60");
    await textsOf(page, "#records .notice").toEqual([]);
    await page.locator(".recent button").last().click();
    await textsOf(page, "#found li span").toEqual(["lean"]);
  });

  test.each(Object.keys(BAD_STORAGE))("%s storage does not stop a game", async (fault) => {
    const page = await stillPage();
    await page.addInitScript(BAD_STORAGE[fault]);
    await page.goto("/play");
    await press(page, "Roll the dice");
    await page.locator(".tray").waitFor();
    await typeWords(await startGame(page), "lean");
    await finish(page);
    await press(page, "Another game");
    await textsOf(page, ".recent b").toEqual(["4 points"]);
  });

  test("what version 1 stored opens whole", async () => {
    const round = (more) =>
      `{"lang":"en","startedAt":${more.at},"toBeat":9,"round":{"board":{"rows":2,"columns":3,"tiles":["qu","i","t","","e","s"]},"options":{"rules":"classic","min":4,"distinct":true},"timer":{"length":120000,"spent":30000,"since":${more.since}},"guesses":[{"word":"quiet","valid":true,"points":2},{"word":"qit","valid":false,"points":0}],"hintsUsed":2,"clue":{"word":"quit","path":[0,1,2],"shown":2},"stopped":${more.stopped}}}`;
    const page = await stillPage();
    await store(page, {
      round: `{"version":1,"data":${round({ at: 1804593000000, since: 1804593590000, stopped: false })}}`,
      records: `{"version":1,"data":{"best":{"fr,5x5,120,classic,4,1":31},"recent":[${round({ at: 1804000000000, since: null, stopped: true })}]}}`,
      "play-settings":
        '{"version":1,"data":{"lang":"fr","size":5,"seconds":120,"options":{"rules":"classic","min":4,"distinct":true}}}',
    });
    await page.goto("/play");
    await textOf(page, ".round").toMatch(/1:20[\s\S]*It begins QuI…\s+quiet/);
    expect(await tilesOf(page)).toBe("QuITES");
    await finish(page);
    await textOf(page, "#results").toMatch(/Score to beat: 9[\s\S]*Hints used: 2[\s\S]*qit/);
    await press(page, "Another game");
    await textOf(page, "#records").toMatch(/31 points[\s\S]*Mar 9.*\s+2 points\s+Mar 2/);
  });

  test("a later release's data is left as it is", async () => {
    const later = '{"version":2,"data":"later"}';
    const page = await stillPage();
    await store(page, { round: later, records: later });
    await typeWords(await startGame(page), "lean");
    await finish(page);
    expect(await page.evaluate(() => Object.values(localStorage))).toEqual([later, later]);
  });
});

describe.skipIf(!hasBrowser)("the network", () => {
  test("a French reader plays German offline: a new link, a reload, time-out and play again", async () => {
    const page = await stillPage({ serviceWorkers: "allow", locale: "fr-FR" });
    await page.goto("/play");
    await page.selectOption("[name=lang]", "de");
    await readyOffline(page, "de");
    await site.offline(async () => {
      await startGame(page, "board=BAER-HUND-SETZ-OLIM&lang=de");
      await swipe(page, [0, 3]);
      await tapTiles(page, [4, 5, 6, 7]);
      await press(page, "Valider le mot");
      await page.reload();
      await foundWords(page).toEqual([expect.stringMatching(/^hund$/i), expect.stringContaining("Bär")]);
      await typeWords(page, "katze");
      await textOf(page, "#reply").toMatch(/pas de K/);
      await passTime(page, 180);
      await textOf(page, "#final b").toBe("7");
      await press(page, "Rejouer");
      await textOf(page, "#score").toBe("0");
    });
  });

  test("the clock does not start without the words, and a later try works", async () => {
    const page = await stillPage();
    await page.goto("/play");
    await site.offline(async () => {
      await press(page, "Roll the dice");
      await textOf(page, "#notices").toMatch(/no connection/);
    });
    await press(page, "Roll the dice");
    await textOf(page, "[role=timer]").toBe("3:00");
  });

  test("a round can be played and passed on over plain HTTP", async () => {
    const page = await game(undefined, { baseURL: site.url.replace("127.0.0.1", HOME_HOST) });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await swipe(page, CELLS.lean);
    await finish(page);
    await press(page, "Challenge someone");
    expect(await page.inputValue("dialog input")).toMatch(/^http:\/\/kitchen.*time=180&beat=4$/);
  });

  test.each(READERS)("the first load in %s is at most 40 KB gzipped", async (locale) => {
    expect(await firstLoadBytes(site, "/play", { locale })).toBeLessThanOrEqual(40_000);
  });

  test("with scripts off the page says what it needs", async () => {
    const page = await site.open("/play", { javaScriptEnabled: false });
    await textOf(page, "main").toMatch(/^Play\s+The game needs JavaScript[^\n]*$/);
  });
});

describe.skipIf(!hasBrowser)("small screens", () => {
  test("an invitation, a round and a pause are accessible in German at 320 px", async () => {
    const page = await stillPage(SMALL_GERMAN);
    await page.goto(`/play?board=${BOARD}&beat=3`);
    await page.locator("#invitation").waitFor();
    await expectAccessible(page);
    await press(page, "Start");
    await press(page, "Tipp");
    await typeWords(page, "lean", "speak");
    await expectAccessible(page);
    await press(page, "Pause");
    await expectAccessible(page);
  });

  test("so are the results and the lobby", async () => {
    const page = await game("board=BAER-HUND&beat=3", SMALL_GERMAN);
    await typeWords(page, "hub", "speak");
    await finish(page);
    await expectAccessible(page);
    await press(page, "Anderes Spiel");
    await page.click("summary");
    await expectAccessible(page);
  });

  test.each([
    ["a small phone", 320, 568],
    ["a small phone with its keyboard up", 320, 290],
    ["a phone on its side", 667, 340],
  ])("on %s the board, the time, the score and the newest word are in view", async (_, width, height) => {
    const page = await game("board=OEETAB-SPAGCD-JNELEF-VERCGH-IJKLMN-OPRSTU", { viewport: { width, height } });
    await typeWords(page, ..."so page pager pan panel open lean clean age gel leg pea pen nap cleaner".split(" "));
    for (const part of [".tray", "[role=timer]", "#score", "#reply", ".word-line", ".found li:first-child"]) {
      const box = await page.locator(part).boundingBox();
      const overhang = Math.max(-box.x, -box.y, box.x + box.width - width, box.y + box.height - height);
      expect(overhang, part).toBeLessThanOrEqual(0);
    }
  });
});
