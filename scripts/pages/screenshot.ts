// Draws the README's screenshot from the built product, and the app's icons from public/icon.svg.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";
import { startServer } from "../server.ts";
import { launchBrowser, PHONE } from "./browser.ts";

const server = await startServer();
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ ...PHONE, viewport: { width: 390, height: 690 }, serviceWorkers: "block" });
  await page.goto(`${server.url}/b/OEET-SPAG-JNEL-VERC?word=cleaner`, { waitUntil: "networkidle" });
  await page.screenshot({ path: join(ROOT, "docs/screenshot.png") });

  const icon = readFileSync(join(ROOT, "public/icon.svg"), "utf8");
  for (const side of [192, 512]) {
    const canvas = await browser.newPage({ viewport: { width: side, height: side } });
    // Phones cut their own shape out of an icon, so its colour runs to the edges.
    await canvas.setContent(`<style>body { margin: 0; background: #1d4650 } svg { display: block }</style>${icon}`);
    await canvas.screenshot({ path: join(ROOT, `public/icon-${side}.png`) });
  }
} finally {
  await browser.close();
  await server.stop();
}
