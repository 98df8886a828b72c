import { describe, expect, test } from "vitest";
import { hasBrowser, useSite } from "../support/browser.ts";
import {
  address,
  answer,
  BOARD,
  button,
  check,
  drawnPath,
  faces,
  LETTERS,
  paste,
  tile,
  typeBoard,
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

  test("other languages keep Q plain and fold letters by their own rule", async () => {
    const page = await site.open("/");
    await page.getByLabel("Language of the words").selectOption("es");
    await typeBoard(page, "quñé");
    await tray(page).toBe("QUÑE-????-????-????");
  });

  test("a tile can become plain Q, a two-letter face or blocked", async () => {
    const page = await site.open("/b/SNRT-OIEL-EQuTT-RSAT");
    await button(page, "Edit").tap();
    await tile(page, 9).tap();
    for (const key of ["Q", "Th", "Blocked", "2 letters"]) await button(page, key).tap();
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
    ["the word field", (page) => wordField(page).tap(), LETTERS],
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

  test("a title above a pasted board is skipped, with a note", async () => {
    const page = await site.open("/");
    await paste(page, "Sunday game\nO E E T\nS P A G\nJ N E L\nV E R C");
    await address(page).toBe(BOARD);
    await answer(page).toContain("“Sunday game” was skipped");
  });

  test("a word pasted into the word field is a word", async () => {
    const page = await site.open(BOARD);
    await wordField(page).tap();
    await paste(page, "beautiful");
    expect(await wordField(page).inputValue()).toBe("beautiful");
    await address(page).toBe(BOARD);
  });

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
  });

  test("a real keyboard needs no pointer", async () => {
    const page = await site.open("/", { isMobile: false, hasTouch: false });
    await page.keyboard.type("x");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type(LETTERS);
    for (const key of ["Shift+Tab", "ArrowDown", "Enter", "ArrowUp", "Space"]) await page.keyboard.press(key);
    expect(await wordField(page).inputValue()).toBe("so");
    expect(await tile(page, 0).getAttribute("aria-label")).toBe("O, Row 1, column 1, step 2");
  });
});
