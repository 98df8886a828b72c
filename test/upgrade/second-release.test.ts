// A phone that has used the release of 4c933ad, whose server is then replaced by this build.
import { expect, test } from "vitest";
import { BUNDLES } from "../../src/server/pages/bundles.generated.ts";
import { finish } from "../browser/play-moves.ts";
import { totalsOf } from "../browser/table-moves.ts";
import { readyOffline } from "../support/browser.ts";
import { buildOf, comeBack, keptDictionaries, reloadByConsent, workerStates } from "../support/device.ts";
import { answer, button } from "../support/front-page.ts";
import { useRelease } from "./release.ts";

const LETTERS = "OEET-SPAG-JNEL-VERC";
const FRENCH = "/b/ME-RE?lang=fr&word=mere";
const site = useRelease("4c933ad");

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function startOldRound(page, query, word) {
  await page.goto(`/play?${query}&time=0`);
  await page.locator("#invitation .primary").click();
  await page.locator("#field .tray").waitFor();
  await page.keyboard.type(`${word}\n`);
  await expect.poll(() => page.innerText("#score")).toBe(`${word.length}`);
}

/** Leaves two languages, a game on the score sheet, a finished round and an open one. */
async function useSecondRelease(page) {
  await page.goto(`/score?board=${LETTERS}`);
  await readyOffline(page, "en");
  for (const [seat, name, words] of [
    [0, "Red", "pager lean"],
    [1, "Green", "lean cleaner"],
  ]) {
    await page.locator(".seat input").nth(seat).fill(name);
    await page.locator(".seat textarea").nth(seat).fill(words);
  }
  await button(page, "Score the round").press("Enter");
  await button(page, "Next round").press("Enter");
  await page.locator(".seat textarea").first().fill("halfway");

  await startOldRound(page, `board=${LETTERS}`, "cleaner");
  await page.click(".meters > .icon");
  await page.click(".paused > :nth-child(3)");
  await expect.poll(async () => (await stored(page))["boggle-buddy:my-words"]).toContain("cleaner");
  await startOldRound(page, "board=AM-IS&lang=fr", "amis");
  await page.goto(FRENCH);
  await readyOffline(page, "fr");
}

test("it is offered this release, translates offline before and after, and keeps all that it had stored", async () => {
  const page = await site.newPhone();
  await useSecondRelease(page);
  const before = await stored(page);

  await site.deploy();
  await comeBack(page);
  await page.getByText("A new version is ready.").waitFor();
  await workerStates(page).toEqual(["activated"]);
  site.network.isDown = true;
  await button(page, "Meaning").tap();
  await expect.poll(() => page.innerText("dialog")).toContain("mother");
  await page.getByRole("dialog").press("Escape");

  await reloadByConsent(page);
  expect(await buildOf(page)).toBe(BUNDLES.id);
  await answer(page).toContain("mother");
  expect(await keptDictionaries(page)).toEqual(["en", "fr"]);
  expect(Object.keys(await stored(page))).toEqual(expect.arrayContaining(Object.keys(before)));

  await page.goto("/score");
  await totalsOf(page).toEqual(["Green", "7", "Red", "5"]);
  expect(await page.locator(".seat textarea").first().inputValue()).toBe("halfway");
  await page.goto("/words");
  await page.getByText("mère").first().waitFor();
  await page.getByLabel("Language of the words").selectOption("en");
  await button(page, "1 Found").click();
  await page.getByRole("button", { name: /^cleaner/ }).waitFor();
  await page.goto("/play");
  await expect.poll(() => page.innerText("#score")).toBe("4");
  await finish(page);
  expect((await stored(page))["boggle-buddy:records"]).toMatch(/amis.*cleaner/);
  expect(site.faults).toEqual([]);
});
