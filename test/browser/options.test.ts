import { describe, expect, test } from "vitest";
import { HOME_HOST } from "../../scripts/pages/browser.ts";
import { hasBrowser, useSite } from "../support/browser.ts";
import {
  address,
  answer,
  BOARD,
  button,
  check,
  chooseList,
  faces,
  LETTERS,
  listedWords,
  typeBoard,
  unfold,
} from "../support/front-page.ts";

const site = useSite();
const SETTINGS = "boggle-buddy:settings";
const ownList = (page) => expect.poll(() => page.locator("#own-list").innerText());

async function openWithSettings(stored) {
  const page = await site.open("/credits");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [SETTINGS, stored]);
  await page.goto("/");
  return page;
}

describe.skipIf(!hasBrowser)("options", () => {
  test("they change the verdict and the address, and are remembered", async () => {
    const page = await site.open(`${BOARD}?word=cleaner`);
    await unfold(page, "options");
    await page.locator("[name=rules]").selectOption("classic");
    await answer(page).toContain("5 points");
    await page.getByLabel("Shortest word").selectOption("8");
    await answer(page).toContain("at least 8 letters");
    await page.getByLabel("Each letter once").check();
    await answer(page).toContain("E comes more than once");
    await page.goto("/");
    await typeBoard(page, LETTERS);
    await address(page).toBe(`${BOARD}?rules=classic&min=8&distinct=1`);
    await page.goto(`${BOARD}?word=cleaner`);
    await answer(page).toContain("7 points");
  });

  test("those that a link sets show beside the board", async () => {
    const page = await site.open(`${BOARD}?distinct=1&min=5&rules=classic&list=common`);
    expect(await page.getByLabel("Options in force").locator("li").allInnerTexts()).toEqual([
      "Classic (3 letters or more)",
      "Shortest word: 5 letters",
      "Each letter once",
      "Everyday words",
    ]);
  });

  test("settings stored by version 1 open whole", async () => {
    const page = await openWithSettings(
      '{"version":1,"data":{"lang":"fr","rules":"big","min":2,"distinct":true,"side":3,"longestFirst":true,"showOffensive":true,"ownList":false}}',
    );
    await typeBoard(page, "putaieson");
    await address(page).toBe("/b/PUT-AIE-SON?lang=fr&rules=big&min=2&distinct=1");
    await unfold(page, "words");
    expect(await page.getByLabel("Order").inputValue()).toBe("longest");
    expect(await page.locator("[name=offensive]").isChecked()).toBe(true);
  });

  test.each(["{", "null", '{"version":1,"data":{"lang":"xx","rules":7,"min":"a","side":-1}}'])(
    "damaged settings %s give the defaults",
    async (stored) => {
      const page = await openWithSettings(stored);
      await typeBoard(page, LETTERS);
      await address(page).toBe(BOARD);
    },
  );

  test("a later release's settings are left alone", async () => {
    const stored = '{"version":2,"data":{"lang":"fr"}}';
    const page = await openWithSettings(stored);
    await page.getByLabel("Language of the words").selectOption("de");
    expect(await page.evaluate((key) => localStorage.getItem(key), SETTINGS)).toBe(stored);
  });

  test("blocked storage stops nothing", async () => {
    const page = await site.newPage();
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    });
    await page.goto(BOARD);
    await unfold(page, "options");
    await chooseList(page, "pag");
    await ownList(page).toContain("cannot store the list");
    await check(page, "pag");
    await answer(page).toContain("is valid");
  });
});

describe.skipIf(!hasBrowser)("the user's own word list", () => {
  test("it answers every search, never leaves the device, is remembered and can be removed", async () => {
    const page = await site.open(BOARD);
    await unfold(page, "options");
    await chooseList(page, "3\nGner\npager\nit's");
    await ownList(page).toMatch(/Using “mine.txt”: 2 words.*Skipped 1 entry/s);
    await page.reload();
    await check(page, "gner");
    await answer(page).toContain("G does not touch N");
    await check(page, "clean");
    await answer(page).toContain("not in the dictionary");
    await unfold(page, "words");
    await expect.poll(() => listedWords(page)).toEqual(["pager"]);
    await button(page, "Hint").tap();
    await answer(page).toContain("Go back 5 letters");
    expect(site.network.requests.filter((path) => path.startsWith("/api/"))).toEqual([]);

    await unfold(page, "options");
    await button(page, "Remove").tap();
    await expect.poll(() => listedWords(page)).toContain("clean");
  });

  test.each([
    ["UTF-8 with a mark", Buffer.from("\ufeffcafé\r\nface\r\n")],
    ["UTF-16", Buffer.from("\ufeffcafé\r\nface", "utf16le")],
    ["Windows-1252", Buffer.from('"café";"face";;', "latin1")],
    ["decomposed accents", Buffer.from("cafe\u0301\rface")],
  ])("a file in %s reads the same", async (_, bytes) => {
    const page = await site.open("/b/CA-EF?words=1");
    await chooseList(page, bytes);
    await expect
      .poll(() => page.locator("[name=pick]").allInnerTexts())
      .toEqual([expect.stringMatching(/^café\s+4$/), expect.stringMatching(/^face\s+4$/)]);
  });

  test("its rows can be edited, left out and swapped, and stay so", async () => {
    const page = await site.open(`${BOARD}?words=1`);
    await chooseList(page, "ouvrir,to open\nbip,pager\nmince,lean\n");
    await expect.poll(() => listedWords(page)).toEqual(["lean", "open", "pager"]);
    await page.getByLabel("Use lean").uncheck();
    await page.getByLabel("Word 2").fill("page");
    await expect.poll(() => listedWords(page)).toEqual(["open", "page"]);
    await page.goto(`${BOARD}?words=1`);
    await expect.poll(() => listedWords(page)).toEqual(["open", "page"]);
    await unfold(page, "options");
    await button(page, "Swap words and clues").tap();
    await expect.poll(() => page.getByLabel("Word 1").inputValue()).toBe("ouvrir");
  });

  test("a list can be pasted", async () => {
    const page = await site.open(`${BOARD}?words=1`);
    await unfold(page, "options");
    await page.getByLabel("Or paste words here").fill("pag, neg\nzebra");
    await button(page, "Use these words").tap();
    await expect.poll(() => listedWords(page)).toEqual(["neg", "pag"]);
  });

  test("a list in another alphabet keeps its letters, through a reload too", async () => {
    const page = await site.open("/");
    await unfold(page, "options");
    await chooseList(page, "båt\nbat");
    await ownList(page).toContain("2 words");
    await typeBoard(page, "båtxxxxxxxxxxxxx");
    await page.goto(`${page.url()}?words=1`);
    await expect.poll(() => faces(page)).toMatch(/^BÅTX/);
    await expect.poll(() => listedWords(page)).toEqual(["båt"]);
  });

  test("a file with no words is refused, and the list in use stays", async () => {
    const page = await site.open(BOARD);
    await unfold(page, "options");
    await chooseList(page, "pager");
    await ownList(page).toContain("1 word");
    await chooseList(page, "12 34", "numbers.txt");
    await ownList(page).toMatch(/mine.txt.*The word list has no usable word./s);
  });

  test("a list stored by version 1 opens", async () => {
    const page = await openWithSettings('{"version":1,"data":{"ownList":true}}');
    await page.evaluate(async () => {
      const opening = indexedDB.open("boggle-buddy");
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const saving = opening.result.transaction("files", "readwrite");
      // UTF-16 with no byte order mark, which that version took.
      const data = { name: "old.txt", bytes: new Uint8Array([112, 0, 97, 0, 103, 0]) };
      saving.objectStore("files").put({ version: 1, data }, "own-list");
      await new Promise((resolve) => saving.addEventListener("complete", resolve));
    });
    await page.goto(`${BOARD}?words=1`);
    await expect.poll(() => listedWords(page)).toEqual(["pag"]);
  });
});

describe.skipIf(!hasBrowser)("over plain HTTP", () => {
  test("everything but offline works", async () => {
    const page = await site.open(site.url.replace("127.0.0.1", HOME_HOST), { serviceWorkers: "allow" });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await typeBoard(page, `${LETTERS}pager\n`);
    await answer(page).toContain("is valid");
    await button(page, "Share").tap();
    await button(page, "Copy the link").tap();
    await page.getByText("The link is copied.").waitFor();
    await button(page, "Close").tap();
    await chooseList(page, "clean");
    await answer(page).toContain("not in the dictionary");
  });
});
