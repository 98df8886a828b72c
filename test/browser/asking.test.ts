import { describe, expect, test } from "vitest";
import { doubleTap, hasBrowser, started, useSite } from "../support/browser.ts";
import {
  address,
  answer,
  BOARD,
  button,
  check,
  drawnPath,
  listedWords,
  litCells,
  swipe,
  tile,
  unfold,
  wordField,
} from "../support/front-page.ts";

const site = useSite();
const nextLetters = (page) => expect.poll(() => page.locator("#answer .chips button").allInnerTexts());
const api = async (path) => (await fetch(`${site.url}/api/${path}`)).json();

describe.skipIf(!hasBrowser)("check", () => {
  test("tapped tiles spell a word, and its path is drawn in order", async () => {
    const page = await site.open(BOARD);
    for (const cell of [5, 6, 7, 3, 3, 10, 14]) await tile(page, cell).tap();
    expect(await wordField(page).inputValue()).toBe("pager");
    await button(page, "Check").tap();
    await answer(page).toContain("“pager” is valid: 5 points.");
    expect(await drawnPath(page)).toEqual([5, 6, 7, 10, 14]);
    await tile(page, 4).tap();
    expect(await wordField(page).inputValue()).toBe("s");
  });

  test("a swiped word shows above the board, and is checked when the finger lifts", async () => {
    const page = await site.open(BOARD);
    await swipe(page, [5, 6, 7, 10, 14], async () => {
      expect(await wordField(page).inputValue()).toBe("pager");
      const [field, tray] = await Promise.all([wordField(page).boundingBox(), page.locator(".tray").boundingBox()]);
      expect(field.y + field.height).toBeLessThanOrEqual(tray.y);
    });
    await answer(page).toContain("“pager” is valid");
    expect(await page.locator(".tray path").getAttribute("d")).toBe("M1.5,1.5L2.5,1.5L3.5,1.5L2.5,2.5L2.5,3.5");
    await swipe(page, [14, 13, 9, 5]);
    expect(await wordField(page).inputValue()).toBe("renp");
  });

  test("a tapped path is judged as that path", async () => {
    const page = await site.open("/b/SNRT-OIEL-EQuTT-RSAT");
    await button(page, "Hint").tap();
    for (const cell of [0, 5, 15]) await tile(page, cell).tap();
    await answer(page).toBe("That I does not touch that T.");
    await button(page, "Check").tap();
    await answer(page).toBe("That I does not touch that T.");
    expect(await drawnPath(page)).toEqual([0, 5, 15]);
  });

  test.each([
    [360, 560],
    [844, 340],
  ])("at %i×%i the board and the verdict both show", async (width, height) => {
    const page = await site.open(BOARD, { viewport: { width, height } });
    await wordField(page).fill("speak");
    await page.keyboard.press("Enter");
    await answer(page).toContain("There is no K");
    for (const part of [".tray", ".verdict"]) {
      const box = await page.locator(part).boundingBox();
      expect([part, box.y >= 0, box.y + box.height <= height]).toEqual([part, true, true]);
    }
  });

  test("a fault of the server is not blamed on the connection", async () => {
    const page = await site.newPage();
    // With the dictionary, the device would answer in the server's place.
    await page
      .context()
      .route(/\/(api|data)\//, (route) => route.fulfill({ status: 500, body: "<h1>Error 1101</h1>" }));
    await page.goto(BOARD);
    await started(page);
    await check(page, "pager");
    await answer(page).toContain("The server has a problem (error 500).");
  });

  test("a word that fails is quoted as it was typed", async () => {
    const page = await site.open(`${BOARD}?lang=de`);
    await check(page, "Bärx");
    await answer(page).toMatch(/^Bärx\s+“Bärx” is not in the dictionary/);
    await check(page, "Bär");
    await answer(page).toMatch(/^Bär\s.*There is no B/s);
  });

  test.each([
    ["tie tie", "One word at a time"],
    ["speak", "There is no K on the board."],
    ["apt", "P does not touch T."],
    ["gner", "“gner” is not in the dictionary."],
    ["<img/src=x>", "“<img/src=x>” is not in the dictionary."],
  ])("“%s” gets its cause", async (word, cause) => {
    const page = await site.open(BOARD);
    await check(page, word);
    await answer(page).toContain(cause);
  });

  test("with no word, Check leads to the word field", async () => {
    const page = await site.open(BOARD);
    await button(page, "Check").tap();
    await page.keyboard.type("so\n");
    await answer(page).toContain("“so” is valid");
  });

  test("rare and rude words are valid", async () => {
    const page = await site.open("/b/FUCK-ETAL");
    for (const word of ["fuck", "talc", "feta"]) {
      await check(page, word);
      await answer(page).toContain(`“${word}” is valid`);
    }
  });

  test("it reveals no other word, on the screen or on the wire", async () => {
    const page = await site.open(`${BOARD}?word=so`);
    await wordField(page).fill("");
    await wordField(page).pressSequentially("cleaner");
    await answer(page).toBe("Type a word or tap its tiles.");
    await page.keyboard.press("Enter");
    await answer(page).toContain("valid");
    expect(await page.content()).not.toMatch(/\b(clean|pager|lean)\b/);
    const asked = site.network.requests.filter((path) => path.startsWith("/api/"));
    expect(asked.filter((path) => !/^\/api\/check.*word=(so|cleaner)&/.test(path))).toEqual([]);
  });

  test("an answer that comes late does not replace a newer one", async () => {
    const page = await site.open(BOARD);
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    site.network.delay = (path) => path.includes("word=speak") && held;
    await check(page, "speak");
    await answer(page).toBe("Looking…");
    await check(page, "pager");
    await answer(page).toContain("“pager” is valid");
    const late = page.waitForEvent("requestfinished", (sent) => sent.url().includes("speak"));
    release();
    await late;
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    expect(await page.locator("#answer").innerText()).toContain("“pager” is valid");
  });

  test("with no connection it says so, keeps the word and can try again", async () => {
    const page = await site.open(BOARD);
    await site.offline(async () => {
      await check(page, "pager");
      await answer(page).toContain("There is no connection");
    });
    await button(page, "Try again").tap();
    await answer(page).toContain("“pager” is valid");
  });
});

describe.skipIf(!hasBrowser)("hint", () => {
  test("after a beginning, it shows the tiles that lead on", async () => {
    const page = await site.open(BOARD);
    await tile(page, 15).tap();
    await button(page, "Hint").tap();
    await button(page, "L").tap();
    await address(page).toBe(`${BOARD}?prefix=cl`);
    expect(await drawnPath(page)).toEqual([15, 11]);
    expect(await litCells(page)).toEqual([10]);
    await wordField(page).fill("clean");
    await answer(page).toContain("“clean” is a word.");
    await nextLetters(page).toContain("E");
    expect(await tile(page, 13).getAttribute("aria-label")).toContain("leads to a word");
  });

  test("Qu is one step, and a wild tile shows the letter that it stands for", async () => {
    const page = await site.open("/b/1x4:Qu*TE?prefix=");
    await button(page, "First tile").tap();
    expect(await wordField(page).inputValue()).toBe("qu");
    await button(page, "Hint").tap();
    for (const cell of [1, 2, 3]) await tile(page, cell).tap();
    await button(page, "Check").tap();
    await answer(page).toContain("“quite” is valid");
    expect(await tile(page, 1).innerText()).toBe("I");
  });

  test("at a dead end it says how far to step back", async () => {
    const page = await site.open(`${BOARD}?prefix=cleanjv`);
    await answer(page).toContain("Go back 2 letters.");
    await button(page, "Back to “clean”").tap();
    await answer(page).toContain("“clean” is a word.");
  });

  test("rare words are offered only when no everyday one is left, and rude ones never", async () => {
    const page = await site.open(`${BOARD}?prefix=ge`);
    const { letters } = await api(`hint?board=${BOARD.slice(3)}&prefix=ge`);
    await answer(page).toMatch(/^Go on with:/m);
    expect(await page.locator("#answer .chips button").count()).toBeLessThan(letters.length);
    await wordField(page).fill("vena");
    await answer(page).toMatch(/“vena” is a word.*Only rare words are left/s);
    await page.goto("/b/1x4:FUCK?prefix=fuc");
    await answer(page).toContain("No word starts this way");
  });
});

describe.skipIf(!hasBrowser)("nudge", () => {
  test("the player may take over, and a teacher's clue wins over ours", async () => {
    const page = await site.open(`${BOARD}?lang=fr&goal=page&clue=leaf`);
    await button(page, "Hint").tap();
    await answer(page).toContain("leaf");
    await button(page, "First tile").tap();
    for (const cell of [5, 6, 7]) await tile(page, cell).tap();
    await page.reload();
    await expect.poll(() => page.locator(".letter-slots b").allInnerTexts()).toEqual(["P", "A", "G", ""]);
    await tile(page, 10).tap();
    await expect.poll(() => page.locator(".headline .word").innerText()).toBe("page leaf");
    expect(await page.locator(".headline strong").getAttribute("lang")).toBe("fr");
    await button(page, "Another word").tap();
    await address(page).toBe(`${BOARD}?lang=fr&goal=page&clue=leaf&prefix=&found=page`);
    await unfold(page, "words");
    await expect.poll(() => page.locator("[name=pick][value=page]").innerText()).toContain("leaf");
  });
});

describe.skipIf(!hasBrowser)("all words", () => {
  test("they are folded away, then counted, grouped, ordered and filtered", async () => {
    const page = await site.open(BOARD);
    const { count, points, words } = await api(`solve?board=${BOARD.slice(3)}`);
    const where = (common) => words.filter((each) => each.common === common && !each.offensive).map(({ word }) => word);
    expect(await page.locator("body").innerText()).not.toContain("cleaner");
    await unfold(page, "words");
    await expect.poll(() => page.locator(".total").innerText()).toBe(`${count} words, ${points} points`);
    expect(await listedWords(page, ".everyday")).toEqual(where(true));
    expect(await listedWords(page, ".rare")).toEqual(where(false));

    await page.getByLabel("Order").selectOption("longest");
    await expect.poll(() => listedWords(page, ".everyday")).toEqual(where(true).sort((a, b) => b.length - a.length));
    await page.getByLabel("Filter").pressSequentially("CLEANE");
    await expect.poll(() => listedWords(page)).toEqual(["cleaner"]);
    await page.locator("[name=pick]").tap();
    await expect.poll(() => page.locator("dialog [data-step]").count()).toBe(7);
    await button(page, "Close").tap();
    expect(await drawnPath(page)).toEqual([15, 11, 10, 6, 9, 13, 14]);
    await page.getByLabel("Filter").fill("zz");
    await page.getByText("No word matches the filter.").waitFor();
  });

  test("a double tap on a word opens one dialog, which stays", async () => {
    const page = await site.open(`${BOARD}?words=1&filter=cleaner`);
    await page.locator("[name=pick]").tap();
    await button(page, "Close").tap();
    await doubleTap(page.locator("[name=pick]"));
    expect(await page.locator("dialog[open]").count()).toBe(1);
  });

  test("offensive words are hidden until the switch is on", async () => {
    const page = await site.open("/b/1x4:FUCK");
    await unfold(page, "words");
    await page.getByText("1 offensive word hidden.").waitFor();
    expect(await listedWords(page)).not.toContain("fuck");
    await page.getByLabel("Show offensive words").check();
    await expect.poll(() => listedWords(page)).toContain("fuck");
  });

  test("a new board folds the list away", async () => {
    const page = await site.open(`${BOARD}?words=1`);
    await button(page, "New").tap();
    await page.keyboard.type("snrtoielequttrsat");
    expect(await page.locator("#words").getAttribute("open")).toBeNull();
    await unfold(page, "words");
    await expect.poll(() => listedWords(page)).toContain("quite");
  });
});
