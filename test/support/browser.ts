import { createServer, request } from "node:http";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { HOME_HOST, launchBrowser, PHONE } from "../../scripts/pages/browser.ts";
import { findChromium } from "../../scripts/test/chromium.ts";
import { startServer } from "./server.ts";

export const hasBrowser = findChromium() !== undefined;

/**
 * The built Worker and a phone-sized Chromium for one test file. A script error, a breach of the content security
 * policy or a request to another origin fails the test in which it happens.
 */
export function useSite() {
  let server;
  let browser;
  let network;
  let contexts = [];
  let faults = [];

  beforeAll(async () => {
    if (!hasBrowser) return;
    [server, browser] = await Promise.all([startServer(), launchBrowser()]);
    network = await startNetwork(server.url);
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
    /** What lies between the browser and the Worker: `requests`, `delay(path)`, `reroute(path)` and `rewrite(path, body)`. */
    get network() {
      return network;
    },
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

/** A proxy on loopback that a test can cut, slow down or have change what it carries. */
async function startNetwork(target) {
  const proxy = createServer(async (incoming, outgoing) => {
    if (network.isDown) return incoming.socket.destroy();
    network.requests.push(incoming.url);
    await network.delay?.(incoming.url);
    const headers = { ...incoming.headers, "accept-encoding": "identity" };
    const forwarded = request(new URL(network.reroute?.(incoming.url) ?? incoming.url, target), {
      method: incoming.method,
      headers,
      agent: false,
    });
    forwarded.on("response", async (answer) => {
      const body = Buffer.concat(await answer.toArray().catch(() => []));
      const { "content-length": _length, "transfer-encoding": _coding, ...kept } = answer.headers;
      // A changed body must not pass for the real one later.
      if (network.rewrite) delete kept.etag;
      outgoing.writeHead(answer.statusCode, kept).end(network.rewrite?.(incoming.url, body) ?? body);
    });
    forwarded.on("error", () => outgoing.destroy());
    incoming.pipe(forwarded);
  });
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  const network = {
    url: `http://127.0.0.1:${proxy.address().port}`,
    reset: () =>
      Object.assign(network, { requests: [], isDown: false, delay: undefined, reroute: undefined, rewrite: undefined }),
    stop: () => proxy.close().closeAllConnections(),
  };
  return network.reset();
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
    if (index === 1) await locator.page().waitForLoadState("networkidle");
  }
}

/** Waits until the service worker holds the pages and this language's dictionary. */
export async function readyOffline(page, lang = "en") {
  await page.locator(`html[data-offline~=${lang}]`).waitFor({ state: "attached" });
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
}

export async function axeViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

export function scrollsSideways(page) {
  return page.evaluate((width) => document.documentElement.scrollWidth > width, page.viewportSize().width);
}

/** The gzipped size of everything that a first visit loads, dictionaries and the service worker's copies aside. */
export async function firstLoadBytes(site, path, options = {}) {
  const page = await site.newPage(options);
  const addresses = new Set([new URL("/icon.svg", site.url).href]);
  page.on("request", (sent) => addresses.add(sent.url()));
  await page.goto(path, { waitUntil: "networkidle" });
  const loaded = [...addresses].filter((address) => !address.includes("/data/"));
  const bodies = await Promise.all(loaded.map(async (address) => (await fetch(address)).arrayBuffer()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
