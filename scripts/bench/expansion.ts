// Expands each language's download in a fresh page of Chromium, with the CPU slowed to a phone's.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import type { Browser } from "playwright-core";
import { readCatalog } from "../build/catalog.ts";
import { launchBrowser } from "../pages/browser.ts";
import { DATA, ROOT } from "../paths.ts";
import { printTable } from "./table.ts";

const SLOWDOWN = 4;
const RUNS = 3;

/** The longest gap between two runs of a timer is the longest that a tap would have waited. */
const TRIAL = `import { Dictionary } from "./src/engine/lexicon/dictionary.ts";
globalThis.receive = (base64) => { globalThis.bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)); };
globalThis.expand = async () => {
  const start = performance.now();
  let [latest, longest] = [start, 0];
  const tick = () => { longest = Math.max(longest, performance.now() - latest); latest = performance.now(); };
  const timer = setInterval(tick);
  await Dictionary.open(bytes);
  clearInterval(timer);
  tick();
  return { whole: latest - start, longest };
};`;

interface Expansion {
  readonly whole: number;
  readonly longest: number;
}

async function expandOnce(browser: Browser, script: string, bytes: Buffer): Promise<Expansion> {
  const page = await browser.newPage();
  await page.addScriptTag({ content: script });
  await page.evaluate(`receive("${bytes.toString("base64")}")`);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const expansion = await page.evaluate<Expansion>("expand()");
  await page.close();
  return expansion;
}

export async function benchExpansion(): Promise<void> {
  const stdin = { contents: TRIAL, resolveDir: ROOT };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, target: "safari16", write: false });
  const browser = await launchBrowser();
  const rows = [];
  try {
    for (const [lang, { key }] of Object.entries(readCatalog().dictionaries)) {
      const bytes = readFileSync(join(DATA, key));
      const runs: Expansion[] = [];
      while (runs.length < RUNS) runs.push(await expandOnce(browser, outputFiles[0]!.text, bytes));
      const { whole, longest } = runs.sort((a, b) => a.whole - b.whole)[RUNS >> 1]!;
      rows.push([lang, Math.round(gzipSync(bytes).length / 1000), Math.round(whole), Math.round(longest)]);
    }
  } finally {
    await browser.close();
  }
  printTable(`Dictionary.open in Chromium with the CPU slowed ${SLOWDOWN} times, median of ${RUNS} fresh pages`, [
    ["Language", "Download, KB", "ms", "Longest task, ms"],
    ...rows,
  ]);
}
