import { describe, expect, test } from "vitest";
import { axeViolations, hasBrowser, readyOffline, started, useSite } from "../support/browser.ts";
import {
  buildOf,
  cachedPaths,
  comeBack,
  deploy,
  isDictionary,
  never,
  onTakeOver,
  WITH_WORKER,
  workerStates,
} from "../support/device.ts";
import { answer, button, check, wordField } from "../support/front-page.ts";
import { finish, startGame, textOf, typeWords } from "./play-moves.ts";

const site = useSite();
const FRENCH = "/b/ME-RE?lang=fr";

async function visitOld(start = FRENCH) {
  deploy(site.network, "old");
  const page = await site.open(start, WITH_WORKER);
  await readyOffline(page, "fr");
  return page;
}

describe.skipIf(!hasBrowser)("an update", () => {
  test("is announced in a tab that stays open, which keeps working and loses nothing", async () => {
    const page = await visitOld();
    await wordField(page).fill("mer");
    deploy(site.network, "new");
    await comeBack(page);
    await page.getByText("A new version is ready.").waitFor();
    expect(await axeViolations(page)).toEqual([]);

    // The old release's late parts are gone from the server, and it has never fetched Italian.
    await button(page, "Share").tap();
    await page.locator(".qr").waitFor();
    await page.getByRole("dialog").press("Escape");
    await page.selectOption("[name=lang]", "it");
    await readyOffline(page, "it");
    expect(await buildOf(page)).toBe("build-old");

    site.network.isDown = true;
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").tap()]);
    await page.getByText("Boggle Buddy has been updated.").waitFor();
    expect([await buildOf(page), await wordField(page).inputValue()]).toEqual(["build-new", "mer"]);
    await check(page, "re");
    await answer(page).toContain("is valid");
  });

  test("whose switch meets the page's requests still switches, and the next reload does not hang", async () => {
    const page = await visitOld();
    await onTakeOver(page, () => {
      for (let ms = 0; ms < 100; ms += 4) setTimeout(() => fetch("/icon.svg"), ms);
    });
    deploy(site.network, "new");
    await comeBack(page);
    await page.getByText("A new version is ready.").waitFor();
    await workerStates(page).toEqual(["activated"]);
    await page.reload();
    expect(await buildOf(page)).toBe("build-new");
  });

  test("waits for the end of a round, even through a reload", async () => {
    const page = await visitOld();
    await startGame(page, "board=ME-RE&lang=fr");
    await typeWords(page, "mere");
    deploy(site.network, "new");
    await comeBack(page);
    await workerStates(page).toEqual(["installed", "activated"]);
    await page.reload();
    await textOf(page, "#score").toBe("4");
    await readyOffline(page, "fr");
    await workerStates(page).toEqual(["installed", "activated"]);
    expect([await buildOf(page), await page.locator(".update").count()]).toEqual(["build-old", 0]);
    await finish(page);
    await page.getByText("A new version is ready.").waitFor();
  });

  test("runs by the second visit, even while its files are on their way", async () => {
    const page = await visitOld();
    deploy(site.network, "new");
    site.network.delay = (path) => path === "/en/credits" && never();
    await page.reload();
    await workerStates(page).toContain("installing");
    await page.reload();
    expect(await buildOf(page)).toBe("build-new");
  });

  test("that is cut off replaces nothing, and the next try drops the old files", async () => {
    const page = await visitOld();
    deploy(site.network, "new");
    site.network.halfway = (path) => path === "/en/credits" && Promise.reject();
    await comeBack(page);
    await expect.poll(() => site.network.requests.filter((path) => path === "/en/credits").length).toBeGreaterThan(1);
    await workerStates(page).toEqual(["activated"]);
    await site.offline(async () => {
      await page.goto(`${FRENCH}&word=mere`);
      await answer(page).toContain("mère");
      await readyOffline(page, "fr");
      expect(await buildOf(page)).toBe("build-old");
    });

    site.network.halfway = undefined;
    await comeBack(page);
    await page.getByText("A new version is ready.").waitFor();
    await page.reload();
    await started(page);
    async function oldFiles() {
      await comeBack(page);
      return (await cachedPaths(page, "files")).filter((path) => path.includes("/old/"));
    }
    await expect.poll(oldFiles, { interval: 500 }).toEqual([]);
  });

  test("with other words leaves the earlier ones in use until the new ones have come", async () => {
    const page = await visitOld();
    const earlier = "/data/dictionary-v1-fr-0123456789abcdef";
    const [current] = (await cachedPaths(page, "data")).filter((path) => path.includes("dictionary"));
    await page.evaluate(
      async ([from, to]) => {
        const cache = await caches.open("data");
        await cache.put(to, await cache.match(from));
        await cache.delete(from);
        await cache.put("/data/meanings-v1-of-no-use-0123456789abcdef", new Response(""));
      },
      [current, earlier],
    );
    site.network.delay = (path) => (isDictionary(path) || path.startsWith("/api/")) && Promise.reject();
    await page.goto(`${FRENCH}&word=mere`);
    await answer(page).toContain("mère");

    site.network.delay = undefined;
    await page.reload();
    const kept = () =>
      expect.poll(async () => (await cachedPaths(page, "data")).filter((path) => /dictionary|no-use/.test(path)));
    await kept().toEqual([current]);

    // As when a page is left between keeping the new words and dropping the earlier ones.
    await page.evaluate(async (path) => (await caches.open("data")).put(path, new Response("")), earlier);
    await page.reload();
    await kept().toEqual([current]);
  });
});
