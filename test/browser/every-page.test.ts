// What holds for each page that the build writes, so that a new one is held to it too.
import { describe, expect, test } from "vitest";
import { pagePath } from "../../src/api/address.ts";
import { PAGES } from "../../src/server/pages/static-pages.ts";
import { axeViolations, hasBrowser, scrollsSideways, started, useSite } from "../support/browser.ts";
import { never } from "../support/device.ts";
import { firstFiles } from "../support/weights.ts";

const site = useSite();
const SCREENS = [
  [320, 568, "light"],
  [390, 844, "dark"],
  [844, 390, "light"],
  [1280, 800, "dark"],
];

describe.skipIf(!hasBrowser).each(PAGES.map(({ name }) => name))("the %s page", (name) => {
  test("it starts on the files that the budgets weigh, while no other comes", async () => {
    const weighed = firstFiles(name, "fr");
    site.network.delay = (path) => weighed.includes(path) || never();
    const page = await site.newPage({ locale: "fr" });
    await page.goto(pagePath(name, "fr"), { waitUntil: "domcontentloaded" });
    await started(page);
    await page.locator("h1").waitFor({ state: "attached" });
    await expect.poll(() => site.network.requests).toEqual(expect.arrayContaining(weighed));
  });

  test("it has one heading, fits four screens, and axe finds nothing", async () => {
    const page = await site.open(pagePath(name));
    expect(await page.locator("h1").count()).toBe(1);
    for (const [width, height, colorScheme] of SCREENS) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      expect([width, await scrollsSideways(page)]).toEqual([width, false]);
      if (width < 400) expect(await axeViolations(page)).toEqual([]);
    }
  });
});
