// A first visit over a poor connection, in Chromium against the built Worker.
import type { Page } from "playwright-core";
import { launchBrowser, PHONE } from "../pages/browser.ts";
import { startServer } from "../server.ts";
import { BITS_PER_SECOND, ROUND_TRIP_MS, startSlowLink } from "./slow-link.ts";
import { printTable } from "./table.ts";

const RUNS = 5;
const BOARD = "/b/OEET-SPAG-JNEL-VERC";

/** It runs in the page before each frame, so the times owe nothing to the driver. It asks as soon as it can. */
const PLAYER = `
  const step = () => {
    const field = document.querySelector("html[data-mounted] [name=word]");
    if (field && !field.value) {
      field.value = "pager";
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.form.requestSubmit();
    }
    if (document.querySelector(".verdict")) window.verdictAt = performance.now();
    else requestAnimationFrame(step);
  };
  requestAnimationFrame(step);
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: "longtask" });`;

const LINKS = { "A board and a word": `${BOARD}?word=pager`, "A board, then a word is typed": BOARD };

/** In round trips: none, as in a browser's own throttling, and those of TCP and TLS. */
const HANDSHAKES = [0, 2];

export async function benchNetwork(): Promise<void> {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);

  async function firstVisit<Result>(path: string, handshakes: number, measure: (page: Page) => Promise<Result>) {
    const link = await startSlowLink(Number(new URL(server.url).port), handshakes);
    const page = await browser.newPage(PHONE);
    await page.addInitScript(PLAYER);
    await page.goto(link.url + path, { waitUntil: "commit" });
    return measure(page).finally(() => page.close().finally(link.stop));
  }

  async function medianVisit(path: string, handshakes: number): Promise<number> {
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await firstVisit(path, handshakes, timeToVerdict));
    return times.sort((a, b) => a - b)[RUNS >> 1] ?? 0;
  }

  try {
    const rows: (string | number)[][] = [["Link", "ms", "ms with TCP and TLS handshakes"]];
    for (const [name, path] of Object.entries(LINKS)) {
      const times = [];
      for (const handshakes of HANDSHAKES) times.push(await medianVisit(path, handshakes));
      rows.push([name, ...times]);
    }
    const link = `${BITS_PER_SECOND / 1000} kbit/s and ${ROUND_TRIP_MS} ms a round trip`;
    printTable(`From a first visit to a verdict at ${link}, median of ${RUNS}`, rows);
    console.log(`\n${await firstVisit(`${BOARD}?word=pager&lang=de`, 0, describeDownload)}`);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

async function timeToVerdict(page: Page): Promise<number> {
  await page.locator(".verdict").waitFor();
  return Math.round(await page.evaluate<number>("new Promise(requestAnimationFrame).then(() => verdictAt)"));
}

/** Chromium reports only tasks over 50 ms. */
async function describeDownload(page: Page): Promise<string> {
  await page.locator("html[data-mounted]").waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // The page watches for itself, since the driver's polling would count as its work.
  const [readyAt, longest] = await page.evaluate<[number, number]>(`new Promise((resolve) => {
    setTimeout(() => (longestTask = 0), 500);
    const root = document.documentElement;
    const look = () => root.matches("[data-offline~=de]") && resolve([performance.now(), longestTask]);
    new MutationObserver(look).observe(root, { attributes: true });
    setTimeout(() => resolve([NaN, longestTask]), 120_000);
  })`);
  const blocked = longest > 0 ? `${Math.round(longest)} ms` : "under 50 ms";
  return `German is ready offline after ${Math.round(readyAt / 1000)} s. With the CPU slowed four times, the page's longest task meanwhile is ${blocked}.`;
}
