// /make, /print, /words and a goal on a board's page.
import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { hasBrowser, started, useSite } from "../support/browser.ts";
import { BOARD, expectAccessible, finish, press, startGame, textOf, textsOf, typeWords } from "./play-moves.ts";

const site = useSite();
const WEEK = ["pomme", "poire", "fraise", "pain", "lait", "fromage", "eau", "café"];

async function make(page, text) {
  await page.fill("[name=words]", text);
  await press(page, "Make the board");
}

/** How many pages it prints on A4 and on Letter, and whether the sheet's box cuts anything off. */
async function printed(page) {
  const isCut = await page
    .locator(".sheet")
    .evaluate((sheet) => sheet.scrollHeight > sheet.clientHeight + 1 || sheet.scrollWidth > sheet.clientWidth + 1);
  const pagesOn = async (format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
  return { a4: await pagesOn("A4"), letter: await pagesOn("Letter"), isCut };
}
const ONE_PAGE = { a4: 1, letter: 1, isCut: false };

describe.skipIf(!hasBrowser)("a teacher's words", () => {
  test("go from a paste to a link that a pupil plays to 8 of 8, and to two sheets of one page", async () => {
    const teacher = await site.open("/make");
    await started(teacher);
    await teacher.selectOption("[name=lang]", "fr");
    await make(teacher, WEEK.join("\n"));
    await teacher.selectOption("[name=clues]", "translations");
    const tiles = await teacher.locator(".tray").innerText();
    await teacher.reload();
    await textOf(teacher, ".tray").toBe(tiles);
    await expectAccessible(teacher);
    await press(teacher, "Link and QR code");

    const pupil = await site.open(await teacher.inputValue("dialog input"));
    await textOf(pupil, "#invitation h2").toBe("8 words to find");
    await press(pupil, "Start");
    await pupil.getByRole("button", { name: /^cheese/ }).click();
    await textOf(pupil, "#clue").toMatch(/^A word starts at F/);
    await typeWords(pupil, ...WEEK.slice(0, 3));
    await textOf(pupil, "#progress").toBe("3 of 8");
    await typeWords(pupil, ...WEEK.slice(3, -1), "cafe");
    await textOf(pupil, ".outcome").toMatch(/You found them all!\s+8 of 8/);

    await press(teacher, "Close");
    await teacher.getByRole("link", { name: "Worksheet" }).click();
    await textOf(teacher, ".blanks").toMatch(/apple[\s\S]*cheese/);
    expect(await teacher.locator(".blank i").count()).toBe(WEEK.join("").length);
    expect(await printed(teacher)).toEqual(ONE_PAGE);
    await press(teacher, "Answer key");
    await textsOf(teacher, ".paths b").toEqual(WEEK.map((word, place) => `${place + 1}. ${word}`));
    expect(await printed(teacher)).toEqual(ONE_PAGE);
    await expectAccessible(teacher);
  });

  test("a list that makes no board says why, and stays as it was typed", async () => {
    const page = await site.open("/make");
    await started(page);
    const many = Array.from({ length: 1000 }, (_, n) => [...`${n}`].map((digit) => "abcdefghij"[digit]).join(""));
    await page.selectOption("[name=size]", "4");
    for (const [text, answer] of [
      [" ", /Give at least one word/],
      [many.join(" "), /1000 words are too many/],
      ["cat h2o", /h2o/],
      ["cat <img/src=x>", /<img\/src=x>/],
      ["cat internationalization", /No room on 4×4 for: internationalization. 5×5 holds them all/],
    ]) {
      await make(page, text);
      await textOf(page, "#remarks").toMatch(answer);
      expect(await page.inputValue("[name=words]")).toBe(text);
    }
    await press(page, "Use 5×5");
    await textsOf(page, "#outcome .chips button").toEqual(["cat", "internationalization"]);
    await make(page, "dog\tchien\nbird\toiseau\nfish\tpoisson");
    await textsOf(page, "#outcome .chips button").toHaveLength(6);
    await page.selectOption("[name=column]", "2");
    await textsOf(page, "#outcome .chips button").toEqual(["chien", "oiseau", "poisson"]);
  });

  test("any board prints on one page, and so does its key", async () => {
    const page = await site.open("/print?board=RSCLSA-DEIAEN-GNTRPE-IAESOT-LMIDCS-ERATEN");
    await textsOf(page, ".blanks li").toHaveLength(20);
    expect(await printed(page)).toEqual(ONE_PAGE);
    await press(page, "Answer key");
    await textOf(page, ".others").toMatch(/^Also on the board: \w+, /);
    expect(await printed(page)).toEqual(ONE_PAGE);
  });

  test.each([true, false])(
    "on a board's page they are valid and hints lead to them (scripts: %s)",
    async (javaScriptEnabled) => {
      const page = await site.open(`/b/${BOARD}?goal=jne,gel`, { javaScriptEnabled });
      await textOf(page, ".in-force").toBe("2 words to find");
      if (javaScriptEnabled) await started(page);
      await press(page, "Hint");
      await textsOf(page, ".guide .chips button").toEqual(["G", "J"]);
      await page.fill("[name=word]", "jne");
      await press(page, "Check");
      await textOf(page, ".verdict.good").toMatch(/“jne” is valid/);
    },
  );
});

test.skipIf(!hasBrowser)("my words keep what was found, missed and looked up, for flashcards and a board", async () => {
  const page = await startGame(await site.newPage(), "board=PAIN-XUTL-EAIO-CHTE&lang=fr");
  await typeWords(page, "pain", "eau");
  await finish(page);
  await page.click("#found [value=eau]");
  await press(page, "Close");
  await page.getByRole("link", { name: "My words" }).click();
  await textOf(page, "#longest").toMatch(/pain$/);
  await textOf(page, ".shelves").toMatch(/\d\d\s+Missed\s+1\s+Looked up\s+2\s+Found/);
  await page.getByRole("button", { name: "2 Found" }).click();
  await textOf(page, "#words").toMatch(/eau[\s\S]*water[\s\S]*pain[\s\S]*bread/);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as flashcards (CSV)")]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/^\ufeff"eau","water.*"\r\n"pain","bread.*"\r\n$/);

  await page.getByRole("link", { name: "Practise missed words" }).click();
  await press(page, "Start");
  await textOf(page, "#progress").toBe("0 of 6");
});
