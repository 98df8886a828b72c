import { describe, expect, test } from "vitest";
import { finish, startGame, textOf, typeWords } from "../browser/play-moves.ts";
import { axeViolations, hasBrowser, readyOffline, useSite } from "../support/browser.ts";
import {
  buildOf,
  cachedPaths,
  closeLastTab,
  comeBack,
  deploy,
  gate,
  isDictionary,
  isOtherTable,
  reloadByConsent,
  WITH_WORKER,
  withOtherMeanings,
  workerStates,
} from "../support/device.ts";
import { answer, button, check, wordField } from "../support/front-page.ts";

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
    await reloadByConsent(page);
    await page.getByText("Boggle Buddy has been updated.").waitFor();
    expect([await buildOf(page), await wordField(page).inputValue()]).toEqual(["build-new", "mer"]);
    await check(page, "re");
    await answer(page).toContain("is valid");
  });

  test("waits through reloads until the player asks for it, and starts by itself once the tabs have closed", async () => {
    const page = await visitOld();
    deploy(site.network, "new");
    await comeBack(page);
    await page.getByText("A new version is ready.").waitFor();
    await page.reload();
    await page.getByText("A new version is ready.").waitFor();
    expect(await buildOf(page)).toBe("build-old");

    const next = await closeLastTab(page);
    await next.goto(FRENCH);
    expect(await buildOf(next)).toBe("build-new");
  });

  test("that one tab asks for leaves another as it is, which is then offered it too", async () => {
    const page = await visitOld();
    const other = await page.context().newPage();
    await other.goto(FRENCH);
    await wordField(other).fill("mer");
    deploy(site.network, "new");
    await comeBack(page);
    await reloadByConsent(page);
    await readyOffline(page, "fr");
    await button(other, "Share").tap();
    await other.locator(".qr").waitFor();
    await other.getByRole("dialog").press("Escape");
    expect([await buildOf(page), await buildOf(other)]).toEqual(["build-new", "build-old"]);
    await reloadByConsent(other);
    expect([await buildOf(other), await wordField(other).inputValue()]).toEqual(["build-new", "mer"]);
  });

  test("with other meanings is offered only once they have come, and the stored ones serve until then", async () => {
    const page = await visitOld(`${FRENCH}&word=mere`);
    deploy(site.network, "new");
    const { opened, open } = gate();
    withOtherMeanings(site.network, () => opened);
    await comeBack(page);
    await expect.poll(() => site.network.requests.some(isOtherTable)).toBe(true);
    await workerStates(page).toEqual(["installing", "activated"]);
    await site.offline(async () => {
      await page.reload();
      await answer(page).toContain("mother");
      expect([await buildOf(page), await page.locator(".update").count()]).toEqual(["build-old", 0]);
    });
    open();
    await page.getByText("A new version is ready.").waitFor();
    site.network.isDown = true;
    await reloadByConsent(page);
    await answer(page).toContain("mother");
    await expect.poll(async () => (await cachedPaths(page, "meanings")).every(isOtherTable)).toBe(true);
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
    await reloadByConsent(page);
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
    await readyOffline(page, "fr");
    await comeBack(page);
    await expect.poll(() => cachedPaths(page, "data")).toEqual([current]);
  });
});
