import { describe, expect, test } from "vitest";
import { BUNDLES } from "../../src/server/pages/bundles.generated.ts";
import { axeViolations, hasBrowser, scrollsSideways, useSite } from "../support/browser.ts";
import { gate, never } from "../support/device.ts";
import { BOARD, button, chooseList, typeBoard, unfold } from "../support/front-page.ts";
import { smallTargets } from "../support/look.ts";

const site = useSite();
const NARROW = { viewport: { width: 320, height: 640 } };
const SIX_BY_SIX = "/b/SNRTAE-OIELThS-EQuTT_D-RSATIN-EERLAP-MOCDUS";

async function openDialog(page, name, content) {
  await button(page, name).tap();
  await page.locator(content).first().waitFor();
}

const STATES = {
  typing: ["/", (page) => typeBoard(page, "abq_1")],
  "bad board": ["/b/ABCD-EFG-HIJK-LMNO"],
  valid: [`${BOARD}?word=cleaner`],
  invalid: [`${BOARD}?word=${"ab".repeat(60)}`],
  "hint on 6×6": [`${SIX_BY_SIX}?prefix=rat`],
  nudge: [`${BOARD}?lang=fr&prefix=`, (page) => page.locator("[name=onward]").tap()],
  "my language": ["/", (page) => page.locator(".readers summary").tap()],
  "dead end": [`${BOARD}?prefix=cleanj`],
  "all words": ["/b/FUCK-ETAL?words=1&list=all"],
  options: [
    `${BOARD}?list=family`,
    async (page) => {
      await unfold(page, "options");
      await chooseList(page, "pager it's", `${"long".repeat(20)}.txt`);
    },
  ],
  meaning: [`${BOARD}?word=pen`, (page) => openDialog(page, "Bedeutung", ".meaning i")],
  share: [BOARD, (page) => openDialog(page, "Teilen", ".qr")],
  "not found": ["/nothing"],
};

async function reach(state) {
  const [path, act] = STATES[state];
  const page = await site.open(path, { ...NARROW, locale: "de" });
  await expect.poll(() => page.locator(".waiting").count()).toBe(0);
  await act?.(page);
  return page;
}

/** All but the one that blocks the page. It gives the function that lets them through. */
function holdScripts() {
  const { opened, open } = gate();
  site.network.delay = (path) => path.endsWith(".js") && path !== BUNDLES.boot && opened;
  return open;
}

describe.skipIf(!hasBrowser)("the look", () => {
  test.each(Object.keys(STATES))("%s: axe finds nothing in either theme, and it fits 320 px", async (state) => {
    const page = await reach(state);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await axeViolations(page)).toEqual([]);
    }
    expect(await scrollsSideways(page)).toBe(false);
    expect(await smallTargets(page)).toEqual([]);
  });

  test("a board's link draws its verdict, styled, before any other file has come", async () => {
    site.network.delay = (path) => path.startsWith("/b/") || never();
    const page = await site.newPage();
    await page.goto("/b/OEET-SPAG-JNEL-VERC?word=pager", { waitUntil: "commit" });
    await page.locator("html.scripted .verdict").waitFor();
    expect(await page.locator(".tray").evaluate((tray) => getComputedStyle(tray).borderRadius)).not.toBe("0px");
  });

  test("the board keeps its width at 200% text, and a desktop shows it beside the photo button", async () => {
    const page = await site.open(`${SIX_BY_SIX}?prefix=`, NARROW);
    const box = (selector) => page.locator(selector).boundingBox();
    await page.locator(".riddle").waitFor();
    const { width } = await box(".tray");
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    expect([(await box(".tray")).width, await scrollsSideways(page)]).toEqual([width, false]);

    const desktop = await site.open("/", { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false });
    const [tray, camera] = await Promise.all(
      [".tray:visible", ".camera"].map((part) => desktop.locator(part).boundingBox()),
    );
    expect(Math.max(tray.y + tray.height, camera.y + camera.height)).toBeLessThan(720);
    expect(camera.x).toBeGreaterThan(tray.x + tray.width);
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
    const release = holdScripts();
    await page.goto(path, { waitUntil: "commit" });
    const parts = [".toolbar", ".tray:visible", "#options", "footer"];
    const boxes = () => Promise.all(parts.map((part) => page.locator(part).boundingBox()));
    await page.waitForFunction(() => document.querySelector("footer") && document.styleSheets.length > 0);
    const before = await boxes();
    release();
    await page.waitForLoadState("networkidle");
    expect(await boxes()).toEqual(before);
  });

  test("a fold that is opened before the scripts arrive stays open, and is filled", async () => {
    const page = await site.newPage();
    const release = holdScripts();
    await page.goto(BOARD, { waitUntil: "commit" });
    for (const fold of ["offline", "words"]) await unfold(page, fold);
    release();
    await button(page, "Download: Français").waitFor();
    await page.locator("#word-list").getByText("cleaner").first().waitFor();
  });

  test.each(["/", "/fr/", BOARD, "/credits"])("%s has a strict content security policy", async (path) => {
    const policy = (await fetch(site.url + path)).headers.get("Content-Security-Policy");
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|\*|https?:|data:/);
  });
});
