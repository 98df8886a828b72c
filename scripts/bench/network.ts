// A first visit over a poor connection, in Chromium against the built Worker.
import type { Browser, Page } from "playwright-core";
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

export async function benchNetwork(): Promise<void> {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const port = Number(new URL(server.url).port);
  try {
    const rows = [["Link", "Median, ms", "Slowest, ms"]] as (string | number)[][];
    for (const [name, path] of [
      ["A board and a word", `${BOARD}?word=pager`],
      ["A board; the word is typed", BOARD],
    ] as const) {
      await fetch(server.url + path);
      const times = [];
      for (let run = 0; run < RUNS; run++) times.push(await firstVisit(browser, port, path, timeToVerdict));
      times.sort((a, b) => a - b);
      rows.push([name, times[RUNS >> 1] ?? 0, times.at(-1) ?? 0]);
    }
    printTable(`First visit to verdict, at ${BITS_PER_SECOND / 1000} kbit/s and ${ROUND_TRIP_MS} ms a round trip`, rows);
    console.log(`\n${await firstVisit(browser, port, `${BOARD}?word=pager&lang=de`, describeDownload)}`);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

async function firstVisit<Result>(browser: Browser, port: number, path: string, measure: (page: Page) => Result) {
  const [link, context] = await Promise.all([startSlowLink(port), browser.newContext(PHONE)]);
  const page = await context.newPage();
  await page.addInitScript(PLAYER);
  await page.goto(link.url + path, { waitUntil: "commit" });
  const result = await measure(page);
  await context.close();
  link.stop();
  return result;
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
