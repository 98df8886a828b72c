// /make and /print.
import { describe, expect, test } from "vitest";
import { hasBrowser, started, useSite } from "../support/browser.ts";
import { workbookOf } from "../support/workbook.ts";
import { expectAccessible, press, textOf, textsOf } from "./play-moves.ts";

const site = useSite();

const FRUIT = "l'avocat,avocado\nla mûre,blackberry\nla poire,\nle chat,cat";
const LONG_LIST =
  `pomme poire fraise cerise banane orange citron tomate carotte salade fromage beurre poulet jambon poisson
  soupe sucre farine lait pain`.split(/\s+/);

const valuesOf = (page, selector) =>
  expect.poll(() => page.locator(selector).evaluateAll((fields) => fields.map(({ value }) => value)));
const linkTo = async (page, name) => new URL(await page.getByRole("link", { name }).getAttribute("href"), site.url);
const chooseFile = (page, name, buffer) => page.setInputFiles("[type=file]", { name, mimeType: "text/plain", buffer });

async function openMake(lang) {
  const page = await site.open("/make");
  await started(page);
  await page.selectOption("[name=lang]", lang);
  return page;
}

async function make(page, text) {
  await page.fill("[name=words]", text);
  await press(page, "Make the board");
}

/** How many pages it prints on A4 and on Letter, and the texts that run out of their boxes. */
async function printed(page) {
  const cut = await page.locator(".sheet, .blanks li, .paths p, .clue").evaluateAll((boxes) => {
    const runsOut = (box) =>
      box.scrollWidth > box.clientWidth + 2 ||
      (box.matches(".clue")
        ? box.offsetHeight > box.parentElement.offsetHeight + 2
        : box.scrollHeight > box.clientHeight + 2);
    return boxes.filter(runsOut).map((box) => box.textContent);
  });
  const pagesOn = async (format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
  return { a4: await pagesOn("A4"), letter: await pagesOn("Letter"), cut };
}
const pages = (count) => ({ a4: count, letter: count, cut: [] });

describe.skipIf(!hasBrowser)("a teacher's list", () => {
  test("is shown as rows, and her clues reach every link and sheet as text", async () => {
    const page = await openMake("fr");
    await make(page, FRUIT);
    await valuesOf(page, "#rows .written").toEqual(["l'avocat", "la mûre", "la poire", "le chat"]);
    await page.selectOption("[name=clues]", "translations");
    await page.getByLabel("Clue for l'avocat").fill("<i>green</i> & soft");
    await textsOf(page, "#outcome .chips button").toEqual(
      ["avocat <i>green</i> & soft", "mûre blackberry", "poire pear", "chat cat"].map((chip) =>
        expect.stringMatching(chip.replace(" ", "\\s")),
      ),
    );

    await page.getByLabel("Use le chat").uncheck();
    await textOf(page, "#remarks").toMatch(/words have changed/);
    expect(await page.getByRole("link", { name: "Play with the class" }).count()).toBe(0);
    await press(page, "Make it again");
    const { searchParams: fields } = await linkTo(page, "Play with the class");
    expect([fields.get("lang"), fields.get("goal"), fields.getAll("clue")]).toEqual([
      "fr",
      "avocat,mûre,poire",
      ["<i>green</i> & soft", "blackberry", "pear"],
    ]);
    await expectAccessible(page);

    await page.reload();
    await valuesOf(page, "#rows .clue").toEqual(["<i>green</i> & soft", "blackberry", "", "cat"]);
    const bookmark = await site.open(page.url());
    await valuesOf(bookmark, "#rows .written").toEqual(["l'avocat", "la mûre", "la poire"]);
    expect((await linkTo(bookmark, "Play with the class")).searchParams.get("board")).toBe(fields.get("board"));

    await page.getByRole("link", { name: "Worksheet" }).click();
    await textsOf(page, ".blanks .clue").toEqual(["<i>green</i> & soft", "blackberry", "pear"]);
    await textsOf(page, ".paths b").toEqual(["1. l'avocat", "2. la mûre", "3. la poire"]);
    expect(await printed(page)).toEqual(pages(2));
    await expectAccessible(page);
  });

  test("becomes a pack, which one print gives with the keys last", async () => {
    const page = await openMake("fr");
    await chooseFile(page, "food.xlsx", workbookOf(LONG_LIST.map((word, at) => [`food number ${at}`, word])));
    await textOf(page, "#rows h2").toBe("20 words");
    await press(page, "Make the board");
    await textOf(page, "#remarks h2").toMatch(/^A pack of \d boards/);
    const boards = await page.locator(".boards button").count();
    const pack = await linkTo(page, "Print the pack");
    expect((await linkTo(await site.open(page.url()), "Print the pack")).href).toBe(pack.href);

    await page.goto(pack.href);
    await textsOf(page, ".sheet h2").toEqual([
      ...Array(boards).fill(expect.stringMatching(/^Find/)),
      ...Array(boards).fill("Answer key"),
    ]);
    const answers = await page.locator(".paths b").allInnerTexts();
    expect(answers.map((answer) => answer.split(" ")[1]).sort()).toEqual(LONG_LIST.toSorted());
    expect(await printed(page)).toEqual(pages(2 * boards));
  });

  test("that makes no board says why, and stays as it was typed", async () => {
    const page = await openMake("en");
    const many = Array.from({ length: 1000 }, (_, n) => [...`${n}`].map((digit) => "abcdefghij"[digit]).join(""));
    await page.selectOption("[name=size]", "4");
    for (const [text, place, answer] of [
      [" ", "#problem", /Give at least one word/],
      ["h2o\nb2b", "#problem", /no usable word/],
      [many.join(" "), "#rows", /^1,?000 words\s+A pack holds at most 200/],
      [`cat = ${"purrs ".repeat(14)}\ndog = barks`, "#outcome", /The clue for “cat” is too long/],
      ["cat, internationalization", "#remarks", /No room on 4×4 for: internationalization/],
    ]) {
      await make(page, text);
      await textOf(page, place).toMatch(answer);
      expect(await page.inputValue("[name=words]")).toBe(text);
    }
    await chooseFile(page, "cut.xlsx", workbookOf([["cat"]]).subarray(0, 200));
    await textOf(page, "#problem").toMatch(/workbook is damaged/);
    await press(page, "Use 5×5");
    await textsOf(page, "#outcome .chips span").toEqual(["cat", "internationalization"]);

    await chooseFile(page, "ansi.csv", Buffer.from("r\xeaka;hand\r\nko\xf1;horse\r\nm\xb9ka;flour", "latin1"));
    await textOf(page, "#problem").toMatch(/windows-1252/);
    await page.selectOption("[name=lang]", "pl");
    await valuesOf(page, "#rows .written").toEqual(["ręka", "koń", "mąka"]);
    await press(page, "Swap words and clues");
    await valuesOf(page, "#rows .written").toEqual(["hand", "horse", "flour"]);
  });

  test("of 20 words with the longest clues is printed whole, and so is a board with no list", async () => {
    const board = "RSCLSA-DEIAEN-GNTRPE-IAESOT-LMIDCS-ERATEN";
    const page = await site.open(`/print?board=${board}&key=last`);
    await textsOf(page, ".blanks li").toHaveLength(20);
    await textOf(page, ".others").toMatch(/^Also on the board: \w+, /);
    expect(await printed(page)).toEqual(pages(2));

    const goal = (await page.locator(".paths b").allInnerTexts()).map((answer) =>
      answer.split(" ")[1].replace(",", ""),
    );
    const clue = "a rather long definition, with many ordinary words, such as a dictionary prints";
    await page.goto(
      `/print?${new URLSearchParams([["board", board], ["goal", goal], ["key", "last"], ...goal.map(() => ["clue", clue])])}`,
    );
    await textsOf(page, ".paths p").toEqual(Array(20).fill(expect.stringContaining(clue)));
    expect(await printed(page)).toEqual(pages(2));
  });
});
