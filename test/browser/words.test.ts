import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { axeViolations, hasBrowser, started, useSite } from "../support/browser.ts";

const site = useSite();
const NOON = new Date("2027-03-09T12:00:00Z");

const press = (page, name) => page.getByRole("button", { name }).press("Enter");
const textOf = (page, selector) => expect.poll(() => page.locator(selector).innerText());

/** The page of a player whose words the last release stored. */
async function openWith(words, options) {
  const page = await site.newPage(options);
  const data = words.map(([lang, word, outcome], place) => ({ lang, word, outcome, at: 100 - place }));
  await page.addInitScript(
    (text) => {
      localStorage["boggle-buddy:my-words"] ??= text;
    },
    JSON.stringify({ version: 1, data }),
  );
  await page.clock.setFixedTime(NOON);
  await page.goto("/words");
  await started(page);
  return page;
}

async function savedFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, /CSV/)]);
  return readFile(await download.path(), "utf8");
}

test.skipIf(!hasBrowser)("words are reviewed, come back when they are due, and make flashcards", async () => {
  const page = await openWith([
    ["fr", "pomme", "missed"],
    ["fr", "pain", "missed"],
    ["en", "lean", "found"],
  ]);
  await textOf(page, "#due h2").toBe("2 words to review");
  expect(await page.getByRole("link", { name: "Practise missed words" }).getAttribute("href")).toMatch(/pomme.+pain/);
  await press(page, "Review for 2 min");
  await textOf(page, ".flashcard").toMatch(/^🍎\s+apple\s+(_ ){4}_/);
  expect(await axeViolations(page)).toEqual([]);
  for (const [word, answer] of [
    ["pomme", "Not yet"],
    ["pain", "I knew it"],
    ["pomme", "I knew it"],
  ]) {
    await press(page, "Show the word");
    await textOf(page, ".flashcard [lang=fr]").toBe(word);
    await press(page, answer);
  }
  await textOf(page, ".flashcard p").toBe("You knew 1 of 2 words.");
  await press(page, "Done");
  await textOf(page, "#due").toMatch(/^Nothing to review today\s+Next review: Wednesday, March 10/);

  await page.clock.setFixedTime(NOON.getTime() + 24 * 60 * 60 * 1000);
  await page.reload();
  await textOf(page, "#due h2").toBe("1 word to review");
  await page.getByLabel("Language of the words").selectOption("en");
  expect(await savedFile(page)).toMatch(/^\ufeff"lean","\w+ .+"\r\n$/);
  expect(await axeViolations(page)).toEqual([]);
});

test.skipIf(!hasBrowser)("flashcards wait for their translations, and suit the reader's Excel", async () => {
  const page = await openWith(
    [
      ["fr", "pomme", "found"],
      ["de", "hund", "found"],
    ],
    { locale: "de-DE" },
  );
  await page.route("**/data/**", (route) => route.abort());
  await page.reload();
  await press(page, /CSV/);
  await page.locator("[role=alert] .problem").waitFor();
  await page.unrouteAll();
  expect(await savedFile(page)).toMatch(/^\ufeff"pomme";"Apfel.*"\r\n$/);
  await page.selectOption(".title select", "de");
  expect(await savedFile(page)).toMatch(/^\ufeff"hund";"dog.*"\r\n$/);
});
