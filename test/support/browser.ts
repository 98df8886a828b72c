import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { HOME_HOST, launchBrowser, PHONE } from "../../scripts/pages/browser.ts";
import { findChromium } from "../../scripts/test/chromium.ts";
import { startNetwork } from "./network.ts";
import { startServer } from "./server.ts";

export const hasBrowser = findChromium() !== undefined;

/**
 * The built Worker and a phone-sized Chromium for one test file. A script error, a breach of the content security
 * policy or a request to another origin fails the test in which it happens.
 */
export function useSite({ hasOwnServer = false } = {}) {
  let server;
  let browser;
  let network;
  let contexts = [];
  let faults = [];

  beforeAll(async () => {
    if (!hasBrowser) return;
    [server, browser] = await Promise.all([hasOwnServer ? startServer() : undefined, launchBrowser()]);
    network = await startNetwork(server?.url ?? inject("serverUrl"), { keepsHashedFiles: true });
  });
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    network?.reset();
    const found = faults;
    [contexts, faults] = [[], []];
    expect(found).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    network?.stop();
    await server?.stop();
  });

  async function newPage(options = {}) {
    const context = await browser.newContext({ ...PHONE, baseURL: network.url, serviceWorkers: "block", ...options });
    contexts.push(context);
    await context.addInitScript(spaceOutTaps);
    context.on("weberror", (error) => faults.push(`${error.error().stack}`));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (sent) => {
      if (!["127.0.0.1", HOME_HOST, ""].includes(new URL(sent.url()).hostname)) faults.push(sent.url());
    });
    return context.newPage();
  }

  return {
    get url() {
      return network.url;
    },
    /** The proxy between the browser and the Worker, with its `requests` and its faults. */
    get network() {
      return network;
    },
    /** Only with `hasOwnServer`. */
    restartServer: () => server.restart(),
    newPage,
    async open(path, options = {}) {
      const page = await newPage(options);
      await page.goto(path);
      if (options.javaScriptEnabled !== false) await started(page);
      return page;
    },
    /** Runs the steps with the server unreachable, for the page and its service worker alike. */
    async offline(steps) {
      network.isDown = true;
      try {
        return await steps();
      } finally {
        network.isDown = false;
      }
    },
  };
}

/** A test aims faster than a player can, and the page would take two of its taps on one spot for a double tap. */
function spaceOutTaps() {
  let pauses = 0;
  function date(click) {
    if (!window.isSecondTap) pauses += 1000;
    window.isSecondTap = false;
    Object.defineProperty(click, "timeStamp", { value: click.timeStamp + pauses });
  }
  addEventListener("click", date, { capture: true });
}

/** Waits until the page's script, if it has one, has taken over. A reader may first be sent on to their language. */
export function started(page) {
  return page.locator("html[data-mounted], html:not(:has([data-modules]))").waitFor({ state: "attached" });
}

/** Two taps on one spot, as fast as a finger makes them. The second lands on whatever is there by then. */
export async function doubleTap(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const input = await locator.page().context().newCDPSession(locator.page());
  // The taps carry their own times, so a busy machine cannot part them.
  const start = Date.now() / 1000;
  for (const [index, type] of ["mousePressed", "mouseReleased", "mousePressed", "mouseReleased"].entries()) {
    const at = { x: x + width / 2, y: y + height / 2, timestamp: start + index * 0.06 };
    await input.send("Input.dispatchMouseEvent", { type, button: "left", clickCount: 1, ...at });
    if (index !== 1) continue;
    await locator.page().waitForLoadState("networkidle");
    await locator.page().evaluate("window.isSecondTap = true");
  }
}

/** Waits until the device holds the pages, and this language's words and meanings. */
export async function readyOffline(page, lang = "en") {
  await page.locator(`html[data-offline~=pages][data-offline~=${lang}]`).waitFor({ state: "attached" });
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
}

export async function axeViolations(page) {
  // By default axe opens a second page to gather its results, and fetches the styles again.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false, resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

export function scrollsSideways(page) {
  return page.evaluate((width) => document.documentElement.scrollWidth > width, page.viewportSize().width);
}
