import { describe, expect, test } from "vitest";
import { hasBrowser, started, useSite } from "../support/browser.ts";
import {
  address,
  answer,
  BOARD,
  button,
  check,
  chooseReader,
  drawnPath,
  faces,
  LETTERS,
  paste,
  tile,
  typeBoard,
  unfold,
  wordField,
} from "../support/front-page.ts";

const site = useSite();
const tray = (page) => expect.poll(() => faces(page));

describe.skipIf(!hasBrowser)("entering a board", () => {
  test("one tap, the letters and the word lead to a verdict", async () => {
    const page = await site.open("/");
    await typeBoard(page, `${LETTERS}cleaner\n`);
    await answer(page).toContain("“cleaner” is valid: 7 points.");
    await address(page).toBe(`${BOARD}?word=cleaner`);
  });

  test("the first screen says what the page is for, has nothing to check, and offers an example", async () => {
    const page = await site.open("/");
    expect(await page.locator("h1").innerText()).toBe("Is your word on the board?");
    expect(await button(page, "Check").count()).toBe(0);
    await button(page, "Try an example").tap();
    await answer(page).toContain("is valid: 5 points.");
    expect(await drawnPath(page)).toHaveLength(5);
  });

  test("after an earlier tile is mended, typing goes on at the first empty one", async () => {
    const page = await site.open("/");
    await typeBoard(page, "oxetsp");
    await tile(page, 1).tap();
    await page.keyboard.type("eag");
    await tray(page).toBe("OEET-SPAG-????-????");
  });

  test("a smaller size loses no tile for good, and New keeps the size of a link's board", async () => {
    const page = await site.open("/b/ABCDE-FGHIJ-KLMNO-PRSTU-VWXYZ");
    await button(page, "Edit").tap();
    await page.getByLabel("Size of the board").selectOption("4");
    await tray(page).toBe("ABCD-EFGH-IJKL-MNOP");
    await page.getByLabel("Size of the board").selectOption("5");
    await tray(page).toBe("ABCDE-FGHIJ-KLMNO-PRSTU-VWXYZ");
    const next = await site.open("/b/ABCDE-FGHIJ-KLMNO-PRSTU-VWXYZ");
    await button(next, "New").tap();
    await tray(next).toBe("?????-?????-?????-?????-?????");
  });

  test("half a board outlives a change of either language, and a reload after that", async () => {
    const page = await site.open("/");
    await typeBoard(page, "niño");
    await page.getByLabel("Language of the words").selectOption("es");
    await tray(page).toBe("NIÑO-????-????-????");
    await chooseReader(page, "Deutsch");
    await page.getByLabel("Sprache der Wörter").waitFor();
    await tray(page).toBe("NIÑO-????-????-????");
    await page.reload();
    await tray(page).toBe("NIÑO-????-????-????");
  });

  test("typing moves on, backspace moves back, and a digit is refused with nothing lost", async () => {
    const page = await site.open("/");
    await typeBoard(page, "oeEt sx");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("p0");
    await tray(page).toBe("OEET-P???-????-????");
    await answer(page).toBe("“0” is not a letter.");
    await page.keyboard.press("Enter");
    await answer(page).toBe("The board still needs 11 tiles.");
    await page.reload();
    await tray(page).toBe("OEET-P???-????-????");
  });

  test("a keyboard that composes text and sends no keys enters a board", async () => {
    const page = await site.open("/");
    const keyboard = await page.context().newCDPSession(page);
    const compose = (text) =>
      keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await tile(page, 0).tap();
    for (const text of ["s", "sn", "snx", "sn", "snr", "snrt"]) await compose(text);
    await tray(page).toBe("SNRT-????-????-????");
    await keyboard.send("Input.insertText", { text: "snrt " });
    await page.evaluate(() => document.execCommand("delete"));
    await tray(page).toBe("SNR?-????-????-????");
    const rest = "toielequttrsat";
    for (let length = 1; length <= rest.length; length++) await compose(rest.slice(0, length));
    await address(page).toBe("/b/SNRT-OIEL-EQuTT-RSAT");
    expect(await wordField(page).inputValue()).toBe("");
    for (const text of ["q", "qu", "quit"]) await compose(text);
    await keyboard.send("Input.insertText", { text: "quite" });
    await button(page, "Check").tap();
    await answer(page).toContain("“quite” is valid");
  });

  test("fields ask for no correction, and tiles for no translation", async () => {
    const page = await site.open("/");
    for (const field of await page.locator(".keyboard, [name=word], [name=board]").all()) {
      expect(await field.evaluate((input) => [input.getAttribute("autocorrect"), input.spellcheck])).toEqual([
        "off",
        false,
      ]);
    }
    expect(await tile(page, 0).evaluate((each) => each.translate)).toBe(false);
  });

  test("Q gives Qu in English and absorbs one U, even on the last tile", async () => {
    const page = await site.open("/");
    await typeBoard(page, "qaquuabcdefghijkquse");
    await tray(page).toBe("QuAQuU-ABCD-EFGH-IJKQu");
    expect(await wordField(page).inputValue()).toBe("se");
  });

  test.each([
    ["es", "QuÑE?"],
    ["de", "QuNE?"],
    ["it", "QuNE?"],
    ["fr", "QUNE"],
  ])("in %s Q is as the dice show it, and letters fold by the language's rule", async (lang, row) => {
    const page = await site.open("/");
    await page.getByLabel("Language of the words").selectOption(lang);
    await typeBoard(page, "quñé");
    await tray(page).toBe(`${row}-????-????-????`);
  });

  test("Russian can be entered without a Russian keyboard, whose keys stay in view above a Latin one", async () => {
    const page = await site.open("/");
    await page.getByLabel("Language of the words").selectOption("ru");
    await tile(page, 0).tap();
    for (const key of "ЖУК") await button(page, key).tap();
    await page.keyboard.type("KOT");
    await tray(page).toBe("ЖУКК-ОТ??-????-????");
    const height = 385;
    await page.setViewportSize({ width: 390, height });
    const outOfView = async (part) => {
      const box = await page.locator(part).boundingBox();
      return box.y < 0 || box.y + box.height > height;
    };
    await expect.poll(() => Promise.all([".tray:visible", ".keys .letters"].map(outOfView))).toEqual([false, false]);
  });

  test("a tile can become plain Q, a two-letter face or blocked", async () => {
    const page = await site.open("/b/SNRT-OIEL-EQuTT-RSAT");
    await button(page, "Edit").tap();
    await tile(page, 9).tap();
    for (const key of ["Special tiles", "Q", "Th", "Blocked", "2 letters"]) await button(page, key).tap();
    await page.keyboard.type("ij");
    await button(page, "Done").tap();
    await address(page).toBe("/b/SNRT-OIEL-EQTh_-IjSAT");
  });

  test.each([3, 5, 6])("a side of %i keeps what was typed, and is remembered", async (side) => {
    const page = await site.open("/");
    await typeBoard(page, "abcd");
    await page.getByLabel("Size of the board").selectOption(`${side}`);
    await page.keyboard.type("e".repeat(side * side - 4));
    await address(page).toMatch(new RegExp(`^/b/A(-?[B-E]){${side * side - 1}}$`));
    await page.goto("/");
    await tray(page).toBe(Array(side).fill("?".repeat(side)).join("-"));
  });

  test.each([
    ["the page", () => undefined, "o,e,e,t\r\ns,p,a,g\r\nj,n,e,l\r\nv,e,r,c\r\n"],
    ["a tile in the middle", (page) => tile(page, 6).tap(), "Oeet – Spag – Jnel – Verc"],
    ["the page, over a finished board", (page) => page.goto("/b/CAT-DOG"), LETTERS],
    ["the page, as a UTF-16 file", () => undefined, Buffer.from("\ufeffoeet\nspag\njnel\nverc", "utf16le")],
  ])("a board pasted into %s fills the tray", async (_, aim, content) => {
    const page = await site.open("/");
    await aim(page);
    await paste(page, content);
    await address(page).toBe(BOARD);
    await tray(page).toBe("OEET-SPAG-JNEL-VERC");
  });

  test("a keyboard's own clipboard may bring a board of another size", async () => {
    const page = await site.open("/");
    await tile(page, 0).tap();
    await page.keyboard.insertText("abc/def/ghq");
    await tray(page).toBe("ABC-DEF-GHQ");
    await button(page, "Make it Qu").tap();
    await address(page).toBe("/b/ABC-DEF-GHQu");
  });

  test("a pasted link brings its options, which do not become the player's settings", async () => {
    const page = await site.open("/");
    await paste(page, `Look: ${site.url}${BOARD}?lang=fr&min=4&goal=page`);
    await address(page).toBe(`${BOARD}?lang=fr&min=4&goal=page`);
    await unfold(page, "options");
    await page.getByLabel("Each letter once").check();
    expect(await page.evaluate(() => JSON.parse(localStorage["boggle-buddy:settings"]).data)).toEqual({
      distinct: true,
    });
  });

  test("25 letters typed into a 4×4 tray make a 5×5 board, which the logo and Check lead back to", async () => {
    const page = await site.open("/");
    await typeBoard(page, "abcdefghijklmnoprstuvwxyz");
    await button(page, "Edit").tap();
    await page.getByLabel("Size of the board").selectOption("5");
    await button(page, "Done").tap();
    await wordField(page).fill("bag");
    await page.locator(".brand").tap();
    await button(page, "Check").tap();
    await answer(page).toContain("is valid");
    await page.getByRole("link", { name: "Teach" }).tap();
    await page.waitForURL("**/make");
    await started(page);
    expect(await page.evaluate(() => JSON.parse(sessionStorage["boggle-buddy:last-board"]).version)).toBe(1);
    await page.getByRole("link", { name: "Check" }).tap();
    await address(page).toBe("/b/ABCDE-FGHIJ-KLMNO-PRSTU-VWXYZ?word=bag");
  });

  test("a title above a pasted board is skipped, with a note", async () => {
    const page = await site.open("/");
    await paste(page, "Sunday game\nO E E T\nS P A G\nJ N E L\nV E R C");
    await address(page).toBe(BOARD);
    await answer(page).toContain("“Sunday game” was skipped");
  });

  test.each(["beautiful", "responsibilities", "ice cream cone"])(
    "“%s” pasted into the word field stays there",
    async (word) => {
      const page = await site.open(BOARD);
      await wordField(page).tap();
      await paste(page, word);
      expect(await wordField(page).inputValue()).toBe(word);
      await address(page).toBe(BOARD);
    },
  );

  test("a bad paste shows its cause, and can be mended", async () => {
    const page = await site.open("/");
    await paste(page, "oeet\nspag\njne\nverc");
    await answer(page).toBe("Row 3 has 3 tiles, the others have 4.");
    const field = page.getByLabel("The board’s letters");
    expect(await field.inputValue()).toBe("oeet / spag / jne / verc");
    await field.fill("oeet / spag / jnel / verc");
    await field.press("Enter");
    await address(page).toBe(BOARD);
  });

  test.each([4, 6])("a keyboard neither hides nor shrinks a board of side %i", async (side) => {
    const page = await site.open("/");
    await page.getByLabel("Size of the board").selectOption(`${side}`);
    const box = (selector) => page.locator(selector).boundingBox();
    const before = await box(".tray:visible");
    const height = 385;
    await page.setViewportSize({ width: 390, height });
    const isInView = async (selector) => {
      const { y, height: own } = await box(selector);
      return y >= 0 && y + own <= height;
    };
    await expect.poll(() => isInView(".tray:visible")).toBe(true);
    await page.keyboard.type("e".repeat(side * side));
    await expect
      .poll(async () => [await isInView(".tray:visible"), await isInView("[name=word]")])
      .toEqual([true, true]);
    expect(await box(".tray:visible")).toMatchObject({ width: before.width, height: before.height });
  });

  test("rotating turns the view, not the board", async () => {
    const page = await site.open("/b/PEN-XYZ");
    await button(page, "Rotate").tap();
    await tray(page).toBe("XP-YE-ZN");
    await button(page, "Rotate").tap();
    await tray(page).toBe("ZYX-NEP");
    await check(page, "pen");
    await answer(page).toContain("valid");
    expect(await drawnPath(page)).toEqual([0, 1, 2]);
    await address(page).toBe("/b/PEN-XYZ?word=pen");
    await button(page, "Edit").tap();
    await tray(page).toBe("ZYX-NEP");
    await page.keyboard.type("w");
    await button(page, "Done").tap();
    await address(page).toBe("/b/WYX-NEP?word=pen");
    await tray(page).toBe("WYX-NEP");
  });

  test("a real keyboard needs no pointer", async () => {
    const page = await site.open("/", { isMobile: false, hasTouch: false });
    await page.keyboard.type("x");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type(LETTERS);
    for (const key of ["Tab", "ArrowDown", "Enter", "ArrowUp", "Space"]) await page.keyboard.press(key);
    expect(await wordField(page).inputValue()).toBe("so");
    expect(await tile(page, 0).getAttribute("aria-label")).toBe("O, Row 1, column 1, step 2");
  });
});
