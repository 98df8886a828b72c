import { encode } from "uqr";
import { describe, expect, test } from "vitest";
import { doubleTap, hasBrowser, useSite } from "../support/browser.ts";
import {
  address,
  answer,
  BOARD,
  button,
  check,
  chooseList,
  chooseReader,
  faces,
  LETTERS,
  listedWords,
  tile,
  typeBoard,
  unfold,
  wordField,
} from "../support/front-page.ts";

const site = useSite();
const NO_SCRIPTS = { javaScriptEnabled: false };

describe.skipIf(!hasBrowser)("sharing", () => {
  test("back, forward and reload follow boards and options", async () => {
    const page = await site.open("/");
    await typeBoard(page, `${LETTERS}so\n`);
    await answer(page).toContain("2 points");
    await unfold(page, "options");
    await page.locator("[name=rules]").selectOption("classic");
    await page.reload();
    await answer(page).toContain("at least 3 letters");
    await page.goBack();
    await answer(page).toContain("2 points");
    expect(await page.locator("[name=rules]").inputValue()).toBe("letters");
    await page.goBack();
    await expect.poll(() => faces(page)).toBe("????-????-????-????");
    await page.goForward();
    await expect.poll(() => faces(page)).toBe("OEET-SPAG-JNEL-VERC");
    expect(await page.title()).toBe("Board OEET-SPAG-JNEL-VERC · Boggle Buddy");
  });

  test("Back passes over an edit, and restores the options in storage too", async () => {
    const page = await site.open(BOARD);
    const storedLang = () => page.evaluate(() => JSON.parse(localStorage["boggle-buddy:settings"]).data.lang);
    await button(page, "Edit").tap();
    await page.keyboard.type("abc");
    await page.goBack();
    await address(page).toBe(BOARD);
    await expect.poll(() => faces(page)).toBe("OEET-SPAG-JNEL-VERC");

    await button(page, "Edit").tap();
    await tile(page, 13).tap();
    await page.keyboard.type("abc");
    await page.getByLabel("Language of the words").selectOption("fr");
    await address(page).toBe("/b/OEET-SPAG-JNEL-VABC?lang=fr");
    expect(await storedLang()).toBe("fr");
    await page.goBack();
    await expect.poll(storedLang).toBe("en");
    expect(await page.getByLabel("Language of the words").inputValue()).toBe("en");
    await page.goBack();
    await address(page).toBe(BOARD);
  });

  test("Back closes a dialog and stays, and one closed by hand costs no extra Back", async () => {
    const page = await site.open("/");
    await typeBoard(page, `${LETTERS}pen\n`);
    await button(page, "Meaning").tap();
    await page.getByRole("dialog").waitFor();
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await answer(page).toContain("“pen” is valid");
    await button(page, "Share").tap();
    await button(page, "Close").tap();
    await check(page, "so");
    await address(page).toBe(`${BOARD}?word=so`);
    await page.goBack();
    await expect.poll(() => faces(page)).toBe("????-????-????-????");
    await page.goForward();
    await answer(page).toContain("“so” is valid");
  });

  test("an edit that changes nothing leaves no step behind", async () => {
    const page = await site.open("/");
    await typeBoard(page, LETTERS);
    await button(page, "Edit").tap();
    await button(page, "Done").tap();
    await address(page).toBe(BOARD);
    await page.goBack();
    await expect.poll(() => faces(page)).toBe("????-????-????-????");
  });

  test("a place that version 1 left in the history opens whole", async () => {
    const page = await site.open("/");
    const draft = { rows: 3, columns: 3, tiles: ["c", "a", "t", ...Array(6).fill(null)] };
    const place = { draft, options: { lang: "fr", rules: "big", distinct: false }, question: {} };
    await page.evaluate((state) => history.replaceState(state, ""), { version: 1, place });
    await page.reload();
    await expect.poll(() => faces(page)).toBe("CAT-???-???");
    await typeBoard(page, "cdefghi");
    await address(page).toBe("/b/CAT-DEF-GHI?lang=fr&rules=big");
  });

  test("a double tap on Share opens one dialog, which says that an own list stays behind", async () => {
    const page = await site.open(BOARD);
    await chooseList(page, "pager");
    await button(page, "Share").tap();
    await button(page, "Close").tap();
    await page.locator("dialog").waitFor({ state: "detached" });
    await doubleTap(button(page, "Share"));
    await expect
      .poll(() => page.locator("dialog[open]").allInnerTexts())
      .toEqual([expect.stringContaining("The link opens with the built-in words.")]);
  });

  test("a shared link with Qu opens the same board and options on the next phone, without the word", async () => {
    const page = await site.open("/b/SNRT-OIEL-EQuTT-RSAT?rules=classic&word=quite&ui=fr", {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await button(page, "Partager").tap();
    await button(page, "Copier le lien").tap();
    await page.getByText("Le lien est copié.").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(`${site.url}/b/SNRT-OIEL-EQuTT-RSAT?rules=classic`);

    const drawn = [...(await page.locator(".qr path").getAttribute("d")).matchAll(/M(\d+) (\d+)/g)];
    const { data } = encode(link, { border: 4, boostEcc: true });
    expect(drawn.filter(([, x, y]) => data[y][x])).toHaveLength(data.flat().filter(Boolean).length);

    const next = await site.open(link);
    expect(await faces(next)).toBe("SNRT-OIEL-EQuTT-RSAT");
    await check(next, "quite");
    await answer(next).toContain("“quite” is valid: 2 points.");
  });

  test("the system's share sheet is used where there is one", async () => {
    const page = await site.newPage();
    await page.addInitScript(() => {
      navigator.share = async (shared) => Object.assign(window, { shared });
    });
    await page.goto(BOARD);
    await button(page, "Share").tap();
    await button(page, "Send the link").tap();
    expect(await page.evaluate(() => window.shared.url)).toBe(site.url + BOARD);
  });

  test("the title and the preview name the board and no word", async () => {
    const [head] = (await (await fetch(`${site.url}${BOARD}?word=cleaner`)).text()).split("</head>");
    expect(head).toContain('og:title" content="Board OEET-SPAG-JNEL-VERC"');
    expect(head).not.toMatch(/cleaner|pager/);
  });

  test.each([
    ["/b?board=oeet+spag+jnel+verc&word=&lang=en&rules=letters&min=", BOARD],
    ["/b?board=abcq&qu=on&distinct=on&ask=hint&word=a", "/b/AB-CQu?distinct=1&prefix=a"],
    ["/b/oeet/spag/jnel/verc?word=so", `${BOARD}?word=so`],
    ["/b?board=1x3:año&lang=es&ui=de", "/b/1x3:A%C3%91O?lang=es&ui=de"],
  ])("%s redirects to %s", async (path, canonical) => {
    const response = await fetch(site.url + path, { redirect: "manual" });
    expect(response.headers.get("Location")).toBe(canonical);
    expect((await fetch(site.url + canonical, { redirect: "manual" })).status).toBe(200);
  });
});

describe.skipIf(!hasBrowser)("with scripts off", () => {
  test("the form checks, hints and lists all words", async () => {
    const page = await site.open("/", NO_SCRIPTS);
    await page.getByLabel("The board’s letters").fill(LETTERS);
    await page.keyboard.press("Enter");
    await address(page).toBe(BOARD);
    expect(await page.content()).not.toContain("cleaner");
    await button(page, "Hint").tap();
    await button(page, "Another word").tap();
    await button(page, "First tile").tap();
    await button(page, "Next tile").tap();
    await address(page).toMatch(/\?prefix=\w\w&nudge=1&found=\w{4}$/);
    await expect.poll(() => page.locator(".letter-slots b:not(:empty)").count()).toBe(2);

    await unfold(page, "words");
    await button(page, "Show the words").tap();
    await address(page).toBe(`${BOARD}?words=1`);
    await page.waitForLoadState();
    const words = await listedWords(page);
    for (let at = 2; await button(page, "Next page").isEnabled(); at++) {
      await button(page, "Next page").tap();
      await address(page).toBe(`${BOARD}?words=1&page=${at}`);
      await page.waitForLoadState();
      words.push(...(await listedWords(page)));
    }
    const { words: all } = await (await fetch(`${site.url}/api/solve?board=${LETTERS}&list=family`)).json();
    expect(words.sort()).toEqual(all.map(({ word }) => word));

    await page.goto(`${BOARD}?words=1&filter=pag`);
    await page.locator("[name=pick][value=pager]").tap();
    await answer(page).toContain("“pager” is valid");
    expect(await page.locator("[data-step]").allInnerTexts()).toEqual([..."PAGER"]);
    await wordField(page).fill("clea");
    await button(page, "Hint").tap();
    await button(page, "N").tap();
    await answer(page).toContain("“clean” is a word.");

    await check(page, "so");
    await unfold(page, "words");
    await button(page, "Show the words").tap();
    await page.getByLabel("Filter").fill("cleane");
    await page.keyboard.press("Enter");
    await address(page).toBe(`${BOARD}?words=1&filter=cleane`);
    expect(await listedWords(page)).toEqual(["cleaner"]);
  });

  test("options reach the address", async () => {
    const page = await site.open("/b/SNRT-OIEL-EQTT-RSAT?word=quite", NO_SCRIPTS);
    await unfold(page, "options");
    await page.getByLabel("Read Q as Qu").check();
    await page.locator("[name=rules]").selectOption("classic");
    await button(page, "Apply").tap();
    await address(page).toBe("/b/SNRT-OIEL-EQuTT-RSAT?rules=classic&word=quite");
    await answer(page).toContain("2 points");
  });

  test.each([
    ['abc-de-f"><b>', "", 400, "which is not a letter"],
    ["oeet spag jne verc", "&rules=big", 400, "Row 3 has 3 tiles"],
    ["a".repeat(289), "", 413, "more than 256 cells"],
    ["OEET-SPAG-JNEL-VERC", "&min=abc", 400, "abc"],
    ["OEET-SPAG-JNEL-VERC", "&lang=xx", 400, "There is no language “xx”"],
  ])("a refusal shows its cause and keeps what was typed (%#)", async (board, more, status, cause) => {
    const page = await site.newPage(NO_SCRIPTS);
    const response = await page.goto(`/b?board=${encodeURIComponent(board)}&word=pager${more}`);
    expect(response.status()).toBe(status);
    expect(await page.locator(".problem").innerText()).toContain(cause);
    expect(await page.locator("#front [name=board]").inputValue()).toBe(board);
    expect(await wordField(page).inputValue()).toBe("pager");
  });

  test("the plain form comes back when the scripts cannot be loaded", async () => {
    const page = await site.newPage();
    await page.route("**/assets/*.js", (route) => route.abort());
    await page.goto("/");
    await page.getByLabel("The board’s letters").fill(LETTERS);
    await check(page, "pager");
    await answer(page).toContain("is valid");
  });

  test("the reader's language can be chosen, and lasts", async () => {
    const page = await site.open("/", NO_SCRIPTS);
    await chooseReader(page, "Deutsch");
    await page.locator("[name=board]").fill(LETTERS);
    await check(page, "speak");
    await address(page).toBe(`${BOARD}?word=speak&ui=de`);
    await chooseReader(page, "English");
    await answer(page).toContain("There is no K on the board.");
  });
});
