// A phone that has used release 1.0.0, whose server is then replaced by this build on the same port.
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser, PHONE } from "../../scripts/pages/browser.ts";
import { BUNDLES } from "../../src/server/pages/bundles.generated.ts";
import { finish } from "../browser/play-moves.ts";
import { textsOf, totalsOf } from "../browser/table-moves.ts";
import { readyOffline } from "../support/browser.ts";
import { buildOf, cachedPaths, keptDictionaries, workerStates } from "../support/device.ts";
import { answer, BOARD, button, check, chooseList, unfold, wordField } from "../support/front-page.ts";
import { startNetwork } from "../support/network.ts";
import { startServer } from "../support/server.ts";
import { buildFirstRelease, serveFirstRelease } from "./first-release.ts";

const LETTERS = "OEET-SPAG-JNEL-VERC";

let server;
let network;
let browser;

beforeAll(async () => {
  server = await serveFirstRelease(await buildFirstRelease());
  [network, browser] = await Promise.all([startNetwork(server.url), launchBrowser()]);
});

afterAll(async () => {
  await browser?.close();
  network?.stop();
  await server?.stop();
});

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
  await unfold(page, "options");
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
}

test("it goes on working, ends on this release, and keeps all that it had stored", async () => {
  const context = await browser.newContext({ ...PHONE, baseURL: network.url });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  const page = await context.newPage();
  await useFirstRelease(page);
  // A second phone has the stores that would get in the first one's way: a list of its own, and a chosen reader.
  const ownList = await browser.newPage({ ...PHONE, baseURL: network.url, serviceWorkers: "block" });
  await ownList.goto(BOARD);
  await unfold(ownList, "options");
  await chooseList(ownList, "erem");
  await ownList.getByRole("link", { name: "Nederlands" }).tap();
  await ownList.locator("html[lang=nl]").waitFor();

  network.delay = (path) => path === "/sw.js" && Promise.reject();
  await server.stop();
  server = await startServer({ port: Number(new URL(server.url).port) });

  // The old release still runs, and needs a dictionary that it never fetched.
  await startOldRound(page, "board=CA-SA&lang=es", "casa");
  await expect.poll(() => page.innerText("#score")).toBe("4");
  await page.goto(`${BOARD}?word=pager`);
  await hasWords(page, "en");
  expect(await buildOf(page)).toBeNull();

  // The browser looks for an update shortly after each visit. The test held that back, so it asks again.
  await page.evaluate('navigator.serviceWorker.oncontrollerchange = () => (window.hasSwitched = true); ""');
  network.delay = undefined;
  await expect
    .poll(() =>
      page.evaluate("navigator.serviceWorker.ready.then((r) => r.update()).catch(String), window.hasSwitched"),
    )
    .toBe(true);
  await workerStates(page).toEqual(["activated"]);

  // The old tab is still open when the connection goes, and its next question brings the new release.
  network.isDown = true;
  await check(page, "lean");
  await page.getByText("Boggle Buddy has been updated.").waitFor();
  await answer(page).toContain("“lean” is valid");
  expect([await buildOf(page), await wordField(page).inputValue()]).toEqual([BUNDLES.id, "lean"]);
  await page.goto("/b/ME-RE?lang=fr&word=mere");
  await answer(page).toContain("mère");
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
  const current = new Set(BUNDLES.files);
  const scripts = async () => (await cachedPaths(page, "files")).filter((path) => path.startsWith("/assets/"));
  await expect.poll(async () => (await scripts()).filter((path) => !current.has(path))).toEqual([]);

  await ownList.goto("/b/ME-RE?word=erem");
  await expect.poll(() => buildOf(ownList)).toBe(BUNDLES.id);
  await expect.poll(() => ownList.getAttribute("html", "lang")).toBe("nl");
  await ownList.locator(".verdict.good").waitFor();
  expect(faults).toEqual([]);
});
