// Where offline use meets links, removed languages, other readers and a server that refuses.
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasBrowser, readyOffline, started, useSite } from "../support/browser.ts";
import { isDictionary, keptDictionaries, WITH_WORKER } from "../support/device.ts";
import { answer, button, check, chooseReader, paste, unfold } from "../support/front-page.ts";
import { fileOf } from "../support/weights.ts";
import { finish, startGame, textOf, typeWords } from "./play-moves.ts";

const site = useSite();
const FRENCH = "/b/ME-RE?lang=fr";

describe.skipIf(!hasBrowser)("with a poor connection", () => {
  test("a first visit to a table's or a worksheet's link keeps its language, and what is not kept is explained", async () => {
    const made = await fetch(`${site.url}/api/tables`, { method: "POST", body: JSON.stringify({ lang: "it" }) });
    const page = await site.open(`/table/${(await made.json()).code}`, WITH_WORKER);
    await readyOffline(page, "it");
    await page.goto("/print?board=ME-RE&lang=fr");
    await readyOffline(page, "fr");
    expect(await keptDictionaries(page)).toEqual(["fr", "it"]);

    site.network.isDown = true;
    await page.goto(`${FRENCH}&word=mere`);
    await answer(page).toContain("mother");
    await chooseReader(page, "Deutsch");
    await page.getByText("The pages in your language are not on this device yet.").waitFor();
    await answer(page).toContain("mother");
    await page.goto("/no/such/page");
    await page.getByRole("heading", { name: "No connection" }).waitFor();
  });

  test("translations that failed to come appear when the server is back", async () => {
    site.network.refuse = (path) => path.startsWith("/data/meanings") && 503;
    const page = await site.open(`${FRENCH}&words=1`);
    await page.selectOption("#word-list [name=order]", "longest");
    await page.waitForLoadState("networkidle");
    expect(await page.innerText("#word-list")).not.toContain("mother");
    site.network.refuse = undefined;
    await textOf(page, "#word-list").toContain("mother");
  });

  test("a removed language stays away through a round in it, and comes whole once it is chosen", async () => {
    const page = await site.open(FRENCH, WITH_WORKER);
    await readyOffline(page, "fr");
    await startGame(page, "board=ME-RE&lang=fr");
    await page.goto(FRENCH);
    await unfold(page, "offline");
    await button(page, "Remove: Français").tap();
    await expect.poll(() => keptDictionaries(page)).toEqual([]);

    site.network.reset();
    await page.goto("/play");
    await page.locator("#field .tray").waitFor();
    await page.locator("html[data-offline~=pages]").waitFor({ state: "attached" });
    expect([site.network.requests.filter(isDictionary), await keptDictionaries(page)]).toEqual([[], []]);

    await page.goto("/");
    await started(page);
    await page.selectOption("[name=lang]", "fr");
    await readyOffline(page, "fr");
    site.network.isDown = true;
    await page.goto(`${FRENCH}&word=mere`);
    await answer(page).toContain("mother");
  });

  test("with the Worker's day spent, a first visit reaches a translated verdict and plays a round", async () => {
    const isStatic = (path) => existsSync(fileOf(path.split("?")[0]));
    site.network.refuse = (path) => !isStatic(path) && 429;
    // Save-Data keeps the language from coming unasked, so the question itself must fetch it.
    const page = await site.newPage(WITH_WORKER);
    await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
    await page.goto("/");
    await started(page);
    await page.selectOption("[name=lang]", "fr");
    await paste(page, "ME-RE");
    await check(page, "mere");
    await answer(page).toMatch(/mother.*is valid/s);
    expect(site.network.requests).toContainEqual(expect.stringContaining("/api/check"));

    await page.locator("html[data-offline~=pages]").waitFor({ state: "attached" });
    await page.goto(`${FRENCH}&word=mer`);
    await answer(page).toContain("is valid");
    await startGame(page, "board=CA-SA&lang=es");
    await typeWords(page, "casa");
    await textOf(page, "#score").toBe("4");
    await finish(page);
    expect(readFileSync("wrangler.toml", "utf8")).not.toContain("run_worker_first");
  });
});
