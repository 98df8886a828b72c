import { describe, expect, test } from "vitest";
import { READERS } from "../../src/texts/readers.ts";
import { axeViolations, firstLoadBytes, hasBrowser, scrollsSideways, useSite } from "../support/browser.ts";
import { BOARD, chooseList, typeBoard, unfold } from "../support/front-page.ts";

const site = useSite();
const NARROW = { viewport: { width: 320, height: 640 } };
const SIX_BY_SIX = "/b/SNRTAE-OIELThS-EQuTT_D-RSATIN-EERLAP-MOCDUS";

async function openSheet(page, action, content) {
  await page.locator(`[data-action=${action}]`).tap();
  await page.locator(content).first().waitFor();
}

const STATES = {
  empty: ["/"],
  typing: ["/", (page) => typeBoard(page, "abq_1")],
  "bad board": ["/b/ABCD-EFG-HIJK-LMNO"],
  valid: [`${BOARD}?word=cleaner`],
  invalid: [`${BOARD}?word=${"ab".repeat(60)}`],
  "hint on 6×6": [`${SIX_BY_SIX}?prefix=rat`],
  "dead end": [`${BOARD}?prefix=cleanj`],
  "all words": ["/b/FUCK-ETAL?words=1&list=all"],
  options: [
    `${BOARD}?list=family`,
    async (page) => {
      await unfold(page, "options");
      await chooseList(page, "pager it's", `${"long".repeat(20)}.txt`);
      await page.locator("#own-list-name:not(:empty)").waitFor();
    },
  ],
  meaning: [`${BOARD}?word=pen`, (page) => openSheet(page, "meaning", ".meaning i")],
  share: [BOARD, (page) => openSheet(page, "share", ".qr")],
  credits: ["/credits"],
  "not found": ["/nothing"],
};

async function reach(state, options) {
  const [path, act] = STATES[state];
  const page = await site.newPage({ ...NARROW, ...options });
  await page.goto(path, { waitUntil: "networkidle" });
  await act?.(page);
  return page;
}

function smallTargets(page) {
  return page.locator("a, button, select, summary, input").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .map((control) => (control.matches("[type=checkbox], [type=file]") ? control.closest("label") : control))
      .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
      .map((target) => target.outerHTML),
  );
}

describe.skipIf(!hasBrowser)("the look", () => {
  test.each(Object.keys(STATES))("%s: axe finds nothing in either theme, and it fits 320 px", async (state) => {
    const page = await reach(state, { locale: "de" });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await axeViolations(page)).toEqual([]);
    }
    expect(await scrollsSideways(page)).toBe(false);
    expect(await smallTargets(page)).toEqual([]);
  });

  test.each(READERS)("%s fits 320 px", async (ui) => {
    const page = await site.open(`${BOARD}?word=cleaner&words=1&ui=${ui}`, NARROW);
    await unfold(page, "options");
    expect(await scrollsSideways(page)).toBe(false);
    await page.locator("[data-action=edit]").tap();
    expect(await scrollsSideways(page)).toBe(false);
  });

  test("the theme and motion follow the device", async () => {
    const page = await reach("share");
    const style = (selector, name) =>
      page.locator(selector).evaluate((each, name) => getComputedStyle(each)[name], name);
    const light = await style("body", "backgroundColor");
    expect(await style("dialog", "animationName")).toBe("none");
    await page.emulateMedia({ colorScheme: "dark", reducedMotion: "no-preference" });
    expect(await style("body", "backgroundColor")).not.toBe(light);
    expect(await style("dialog", "animationName")).toBe("rise");
  });

  test.each(["/", `${BOARD}?word=cleaner`])("nothing on %s moves when the scripts arrive", async (path) => {
    const page = await site.newPage();
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    site.network.delay = (asked) => asked.endsWith(".js") && held;
    await page.goto(path, { waitUntil: "commit" });
    const parts = [".toolbar", ".tray:visible", ".ask", "#words", "footer"];
    const boxes = () => Promise.all(parts.map((part) => page.locator(part).boundingBox()));
    await page.waitForFunction(() => document.querySelector("footer") && document.styleSheets.length > 0);
    const before = await boxes();
    release();
    await page.waitForLoadState("networkidle");
    expect(await boxes()).toEqual(before);
  });

  test.each(["/", "/fr/", BOARD, "/credits"])("%s has a strict content security policy", async (path) => {
    const policy = (await fetch(site.url + path)).headers.get("Content-Security-Policy");
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|\*|https?:|data:/);
  });

  test.each(READERS)("the front page's first load for %s is at most 30 KB gzipped", async (locale) => {
    const bytes = await firstLoadBytes(site, "/", { locale });
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThanOrEqual(30_000);
  });
});
