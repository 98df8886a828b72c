// A phone that has used the release of 78b6c82, whose server is then replaced by this build.
import { expect, test } from "vitest";
import { BUNDLES } from "../../src/server/pages/bundles.generated.ts";
import { finish } from "../browser/play-moves.ts";
import { textsOf, totalsOf } from "../browser/table-moves.ts";
import { readyOffline } from "../support/browser.ts";
import { buildOf, closeLastTab, keptDictionaries, workerStates } from "../support/device.ts";
import { answer, BOARD, button } from "../support/front-page.ts";
import { useRelease } from "./release.ts";

const LETTERS = "OEET-SPAG-JNEL-VERC";
const site = useRelease("78b6c82");

const valuesOf = (page, selector) => page.locator(selector).evaluateAll((all) => all.map(({ value }) => value));
const hasWords = (page, lang) => page.locator(`html[data-offline~=${lang}]`).waitFor({ state: "attached" });

async function startOldRound(page, query, ...words) {
  await page.goto(`/play?${query}&time=0`);
  await page.locator("[data-action=accept]").click();
  await page.locator("#field .tray").waitFor();
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

/** Leaves something in each of that release's stores. */
async function useFirstRelease(page) {
  await page.goto("/b/ME-RE?lang=fr");
  await hasWords(page, "fr");
  await page.goto("/");
  await hasWords(page, "en");
  await page.locator("#options summary").tap();
  await page.selectOption("[name=rules]", "classic");

  await page.goto(`/score?board=${LETTERS}`);
  await page.waitForURL(({ search }) => search === "");
  for (const [seat, name, words] of [
    [0, "Red", "pager lean"],
    [1, "Green", "lean cleaner"],
  ]) {
    await page.fill(`[name=name-${seat}]`, name);
    await page.fill(`[name=words-${seat}]`, words);
  }
  await button(page, "Score the round").click();
  await textsOf(page, ".player h3 > :last-child").toEqual(["5 points", "7 points"]);
  await button(page, "Next round").click();
  await page.fill("[name=words-0]", "halfway");

  await startOldRound(page, `board=${LETTERS}`, "cleaner");
  await page.locator("[data-action=finish]:visible").click();
  await expect.poll(() => page.evaluate('localStorage["boggle-buddy:records"]')).toContain("cleaner");
  await startOldRound(page, "board=ME-RE&lang=fr", "mere");
  await expect.poll(() => page.innerText("#score")).toBe("4");
}

test("it comes to this release once its tabs have closed, and keeps all that it had stored", async () => {
  const { network } = site;
  const old = await site.newPhone();
  await useFirstRelease(old);
  // A second phone has the stores that would get in the first one's way: a list of its own, and a chosen reader.
  const ownList = await site.newPhone({ serviceWorkers: "block" });
  await ownList.goto(BOARD);
  await ownList.locator("#options summary").tap();
  await ownList.setInputFiles("input[type=file]", {
    name: "mine.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("erem"),
  });
  await ownList.getByText("mine.txt").first().waitFor();
  await ownList.getByRole("link", { name: "Nederlands" }).tap();
  await ownList.locator("html[lang=nl]").waitFor();

  await site.deploy();
  await old.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(String)");
  await workerStates(old).toEqual(["installed", "activated"]);
  const page = await closeLastTab(old);

  network.isDown = true;
  await page.goto(`${BOARD}?word=lean`);
  await answer(page).toContain("“lean” is valid");
  expect(await buildOf(page)).toBe(BUNDLES.id);
  await page.goto("/b/ME-RE?lang=fr&word=mere");
  await answer(page).toContain("mother");
  await page.goto("/");
  await expect.poll(() => page.locator("[name=rules]").inputValue()).toBe("classic");

  await page.goto("/score");
  await expect.poll(() => valuesOf(page, ".seat :is(input, textarea)")).toEqual(["Red", "halfway", "Green", ""]);
  await totalsOf(page).toEqual(["Green", "7", "Red", "5"]);

  network.isDown = false;
  await page.goto("/play");
  await expect.poll(() => page.innerText("#score")).toBe("4");
  await finish(page);
  await button(page, "Another game").press("Enter");
  await expect.poll(() => page.locator("#recent b").allInnerTexts()).toEqual(["4 points", "7 points"]);

  await page.goto(BOARD);
  await readyOffline(page);
  expect(await keptDictionaries(page)).toEqual(expect.arrayContaining(["en", "fr"]));
  await expect
    .poll(() => page.evaluate(async () => (await caches.keys()).filter((name) => /^files-/.test(name))))
    .toHaveLength(1);

  await ownList.goto("/b/ME-RE?word=erem");
  await expect.poll(() => buildOf(ownList)).toBe(BUNDLES.id);
  await expect.poll(() => ownList.getAttribute("html", "lang")).toBe("nl");
  await ownList.locator(".verdict.good").waitFor();
  expect(site.faults).toEqual([]);
});
