import { describe, expect, test } from "vitest";
import { BUNDLES } from "../../src/server/pages/bundles.generated.ts";
import { PAGES } from "../../src/server/pages/static-pages.ts";
import { READERS } from "../../src/texts/readers.ts";
import { axeViolations, hasBrowser, readyOffline, scrollsSideways, started, useSite } from "../support/browser.ts";
import { cachedPaths, gate, isDictionary, keptDictionaries, never, WITH_WORKER } from "../support/device.ts";
import { address, answer, BOARD, button, check, faces, paste, unfold } from "../support/front-page.ts";
import { firstFiles, gzippedBytes } from "../support/weights.ts";
import { textOf, textsOf, typeWords } from "./play-moves.ts";

const site = useSite();
const NEVER_OPENED = "/b/SNRT-OIEL-EQuTT-RSAT?rules=classic";
const FRENCH = "/b/ME-RE?lang=fr";
const dictionaryRequests = () => site.network.requests.filter(isDictionary);
const row = (page, lang) => page.locator(`#offline [data-lang=${lang}]`);
const onDevice = (page) => expect.poll(() => page.locator("optgroup[label='On this device'] option").allTextContents());

async function visit(start, lang) {
  const page = await site.open(start, WITH_WORKER);
  await readyOffline(page, lang);
  return page;
}

describe.skipIf(!hasBrowser)("offline", () => {
  test("after one visit every page opens and answers with no connection", async () => {
    const page = await visit("/", "en");
    site.network.isDown = true;
    await page.goto(`${NEVER_OPENED}&word=quite`);
    await answer(page).toContain("“quite” is valid: 2 points.");
    await button(page, "Hint").tap();
    await answer(page).toContain("Find a word of 4 letters.");
    await paste(page, "oeet spag jnel verc");
    await address(page).toContain(BOARD);
    await check(page, "pager");
    await button(page, "Meaning").tap();
    await expect.poll(() => page.innerText("dialog")).toMatch(/beep|device/);
    await page.getByRole("dialog").press("Escape");
    await button(page, "Share").tap();
    await page.locator(".qr").waitFor();

    for (const [path, shown] of [
      ["/play/", "#lobby"],
      ["/de", ".tray"],
      ["/es/score/?x=1", ".seat"],
      ["/table/ABCDEF", "main h1"],
      ["/credits", "main h1"],
    ]) {
      await page.goto(path);
      await started(page);
      await page.locator(shown).first().waitFor({ state: "attached" });
    }

    // A network that never answers delays nothing either.
    site.network.reset();
    site.network.delay = never;
    await page.goto(`${BOARD}?word=pager`);
    await answer(page).toContain("is valid");
  });

  test("a board's link shows on the device what the server shows", async () => {
    const [kept, served] = [await visit("/", "en"), await site.newPage()];
    const shown = (page) => page.locator("main").ariaSnapshot();
    for (const [link, sign] of [
      [`${BOARD}?words=1&order=longest&filter=an&rules=classic`, "cleaner"],
      ["/b/QIT-AEN-RSD?qu=1&word=quite", "is valid"],
      ["/b/QIT-AEN-RSD", "Qu"],
      [`/b?board=oeet+spag+jnel+verc&distinct=on&min=4&prefix=pa`, "Go on with"],
      ["/b/AB-C%E0", "%"],
    ]) {
      for (const page of [kept, served]) {
        await page.goto(link);
        await started(page);
        await expect.poll(() => shown(page)).toContain(sign);
      }
      // The menu marks the languages that are on the device.
      const withoutMenus = async (page) => (await shown(page)).replace(/^ *- (combobox|group|option).*\n/gm, "");
      await expect.poll(() => withoutMenus(kept)).toBe(await withoutMenus(served));
    }
    await kept.goto(`${BOARD}?lang=xx&word=pager`);
    await answer(kept).toContain("“xx”");
  });

  test("only this reader's files are fetched, each once and within 400 KB, and the words after the page has loaded", async () => {
    const page = await site.newPage({ ...WITH_WORKER, locale: "fr" });
    const whenAsked = [];
    site.network.delay = async (path) =>
      isDictionary(path) && whenAsked.push(await page.evaluate("document.readyState"));
    await page.goto("/fr/");
    await readyOffline(page, "fr");
    await page.reload();
    await readyOffline(page, "fr");
    expect(whenAsked).toEqual(["complete"]);

    const { fr, ...others } = BUNDLES.textFolders;
    const isForeign = (path) => Object.values(others).some((folder) => path.startsWith(folder));
    expect(site.network.requests.filter(isForeign)).toEqual([]);
    const kept = await cachedPaths(page, "files");
    expect(kept).toEqual(
      expect.arrayContaining(PAGES.flatMap(({ name }) => (name === "embed" ? [] : firstFiles(name, "fr")))),
    );
    const once = site.network.requests.filter((path) => /^\/(data\/|fr\/.)/.test(path));
    expect(once).toEqual([...new Set(once)]);

    const keptFor = (reader) =>
      kept.flatMap((path) =>
        path === "/reader" ? "/sw.js" : path.replace(fr, BUNDLES.textFolders[reader]).replace(/^\/fr\//, `/${reader}/`),
      );
    expect(Math.max(...READERS.map((reader) => gzippedBytes(keptFor(reader))))).toBeLessThanOrEqual(400_000);

    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });

  test("with only French on the device, the front page starts in French and the menu marks it", async () => {
    const page = await visit(FRENCH, "fr");
    await site.offline(async () => {
      await page.goto("/");
      await onDevice(page).toEqual(["Français"]);
      await expect.poll(() => page.locator("[name=lang]").inputValue()).toBe("fr");
      await page.goto("/b/AM-IS?lang=fr&word=ami");
      await button(page, "Meaning").tap();
      await expect.poll(() => page.innerText("dialog")).toContain("friend");
      await page.goto("/b/CA-SA?lang=es&word=casa");
      await answer(page).toContain("There is no connection");
      expect(await faces(page)).toBe("CA-SA");
    });
    await page.locator("#answer button").tap();
    await answer(page).toContain("is valid");
    await page.goto("/");
    await started(page);
    expect(await page.locator("[name=lang]").inputValue()).toBe("en");
  });

  test("a download that stalls shows its progress, gives up and can be tried again, while the server answers", async () => {
    const page = await site.newPage(WITH_WORKER);
    await page.clock.install();
    site.network.halfway = (path) => isDictionary(path) && never();
    await page.goto(FRENCH);
    await unfold(page, "offline");
    await expect
      .poll(() =>
        row(page, "fr")
          .locator("progress")
          .evaluate(({ value }) => value),
      )
      .toBeCloseTo(0.5);
    await check(page, "mere");
    await answer(page).toContain("mère");
    await page.clock.fastForward(16_000);
    await row(page, "fr").getByText("The download stopped.").waitFor();
    site.network.reset();
    await row(page, "fr").getByRole("button", { name: "Try again" }).tap();
    await row(page, "fr").getByText("Ready offline").waitFor();
  });

  test("while a download stalls, a round is played and a sheet is scored with the server's words", async () => {
    const page = await site.newPage();
    await page.clock.install();
    site.network.halfway = (path) => isDictionary(path) && never();
    async function outwait() {
      await page.locator(".download progress").waitFor();
      await page.clock.fastForward(3_000);
    }
    await page.goto("/play?board=ME-RE&lang=fr");
    await page.locator("#invitation .primary").click();
    await outwait();
    await page.locator("#field .tray").waitFor();
    for (const [word, reply] of [
      ["mere", /\+4\s+mère/],
      ["ami", /^−1\s+There is no A on the board\.$/],
      ["eemr", /not in the dictionary/],
    ]) {
      await typeWords(page, word);
      await textOf(page, "#reply").toMatch(reply);
    }

    await page.goto("/score?board=ME-RE&lang=fr&rules=letters");
    await textsOf(page, ".tile").toEqual(["M", "E", "R", "E"]);
    await page.locator(".seat textarea").first().fill("mere ami");
    await button(page, "Score the round").press("Enter");
    await outwait();
    await textOf(page, ".standings").toMatch(/Player 1\s+3\b/);
    await textsOf(page, ".dispute small").toEqual(["There is no A on the board."]);
  });

  test("under Save-Data a language is fetched on request, and one that is removed stays away", async () => {
    const page = await site.newPage({ ...WITH_WORKER, viewport: { width: 320, height: 568 } });
    await page.addInitScript(() => {
      Object.defineProperty(navigator.connection, "saveData", { value: !sessionStorage.isCheap });
      navigator.storage.persist = async () => sessionStorage.setItem("asked", "yes");
    });
    await page.goto(FRENCH);
    await page.locator("html[data-offline~=pages]").waitFor();
    await unfold(page, "offline");
    await expect.poll(() => row(page, "fr").innerText()).toMatch(/^Français\s+\d[\d.]* MB\s+Download$/);
    expect(dictionaryRequests()).toEqual([]);

    const { opened, open } = gate();
    site.network.halfway = (path) => isDictionary(path) && opened;
    await button(page, "Download: Français").tap();
    await button(page, "Download: Italiano").tap();
    await row(page, "it").locator("progress").waitFor();
    open();
    await onDevice(page).toEqual(["Français", "Italiano"]);
    await expect.poll(() => row(page, "fr").innerText()).toMatch(/Ready offline · \d[\d.]* MB/);
    expect(await page.evaluate("sessionStorage.asked")).toBe("yes");
    expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);

    await button(page, "Remove: Français").tap();
    await onDevice(page).toEqual(["Italiano"]);
    await page.evaluate("sessionStorage.isCheap = 1");
    await page.reload();
    await page.locator("html[data-offline~=pages]").waitFor();
    await page.selectOption("[name=lang]", "it");
    await readyOffline(page, "it");
    expect(await keptDictionaries(page)).toEqual(["it"]);
    expect((await cachedPaths(page, "")).filter((path) => /^\/data\/.*-fr-/.test(path))).toEqual([]);
  });

  test("damaged words are never trusted, kept or downloaded: the server answers, and they are fetched again", async () => {
    site.network.rewrite = (path, body) => (isDictionary(path) ? body.fill(7, 9000, 90_000) : body);
    const page = await site.open(FRENCH, WITH_WORKER);
    await unfold(page, "offline");
    await row(page, "fr").getByText("The download stopped.").waitFor();
    expect([dictionaryRequests().length, await keptDictionaries(page)]).toEqual([2, []]);

    site.network.reset();
    await page.reload();
    await readyOffline(page, "fr");
    await page.evaluate(async () => {
      const cache = await caches.open("data");
      const request = (await cache.keys()).find(({ url }) => url.includes("dictionary"));
      const bytes = new Uint8Array(await (await cache.match(request)).arrayBuffer());
      await cache.put(request, new Response(bytes.fill(7, 9000, 90_000)));
    });
    await page.goto(`${FRENCH}&word=mere`);
    await answer(page).toContain("mère");
    await page.reload();
    await readyOffline(page, "fr");
    site.network.isDown = true;
    await page.goto(`${FRENCH}&word=mer`);
    await answer(page).toContain("is valid");
  });
});
