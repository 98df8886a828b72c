import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/languages/index.ts";
import { readyOffline, useSite } from "../support/browser.ts";
import { button, wordField } from "../support/front-page.ts";

const site = useSite();
const api = async (path) => (await fetch(`${site.url}/api/${path}`)).json();

test("offline, in every language, taps alone lead from a board to a whole word with its meaning", async () => {
  const page = await site.open("/", { serviceWorkers: "allow" });
  const boards = [];
  for (const { code } of LANGUAGES) {
    await page.getByLabel("Language of the words").selectOption(code);
    await readyOffline(page, code);
    const { board } = await api(`board?lang=${code}&date=2027-03-09`);
    boards.push({ code, board, ...(await api(`nudge?board=${board}&lang=${code}&step=99`)) });
  }
  expect(boards.filter(({ clue, picture }) => clue || picture).length).toBeGreaterThan(LANGUAGES.length * 0.8);
  await site.offline(async () => {
    for (const { code, board, word, path, clue = "", picture = "" } of boards) {
      await page.goto(`/b/${board}?lang=${code}`);
      await button(page, "Hint").tap();
      await expect
        .poll(async () => (await page.locator(".picture, .meant").allInnerTexts()).join(""))
        .toBe(picture + clue);
      for (const _ of path) await page.locator("[name=onward]").tap();
      expect(await wordField(page).inputValue()).toBe(word);
      await button(page, "Check").tap();
      await page.locator(".verdict.good").waitFor();
    }
  });
});
