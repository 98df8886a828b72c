// What holds for each page that the build writes, so that a new one is held to it too.
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { pagePath } from "../../src/api/address.ts";
import { BUNDLES } from "../../src/server/pages/bundles.generated.ts";
import { PAGES } from "../../src/server/pages/static-pages.ts";
import { READERS } from "../../src/texts/readers.ts";
import { axeViolations, firstLoadBytes, hasBrowser, scrollsSideways, started, useSite } from "../support/browser.ts";
import { clippedLabels } from "../support/look.ts";

const site = useSite();
const SCREENS = [
  [320, 568, "light"],
  [390, 844, "dark"],
  [844, 390, "light"],
  [1280, 800, "dark"],
];

/** The reader whose own files of a page weigh most. All else is the same for every reader. */
async function heaviestReader(name) {
  const weigh = async (path) => (path ? gzipSync(await (await fetch(site.url + path)).arrayBuffer()).length : 0);
  const weights = await Promise.all(
    READERS.map(
      async (reader) =>
        (await weigh(pagePath(name, reader))) + (await weigh(BUNDLES.scripts[`${name}-${reader}`]?.[0])),
    ),
  );
  return READERS[weights.indexOf(Math.max(...weights))];
}

describe.skipIf(!hasBrowser).each(PAGES.map(({ name }) => name))("the %s page", (name) => {
  test("its first load is at most 40 KB gzipped, in any reader's language", async () => {
    const bytes = await firstLoadBytes(site, pagePath(name), { locale: await heaviestReader(name) });
    expect(bytes).toBeGreaterThan(2_000);
    expect(bytes).toBeLessThanOrEqual(40_000);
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

  test("no label wraps at 320 px, in any reader's language", async () => {
    const page = await site.newPage({ viewport: { width: 320, height: 568 } });
    for (const reader of READERS) {
      await page.goto(pagePath(name, reader));
      await started(page);
      expect([reader, await scrollsSideways(page), await clippedLabels(page)]).toEqual([reader, false, []]);
    }
  });
});
