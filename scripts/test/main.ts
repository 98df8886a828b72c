// Builds, finds a browser if the chosen tests need one, and hands every argument on to vitest.
import { createVitest, parseCLI, startVitest } from "vitest/node";
import { buildAll } from "../build/build.ts";
import { provideChromium } from "./chromium.ts";

const { filter, options } = parseCLI(["vitest", "run", ...process.argv.slice(2)]);

async function needsBrowser(): Promise<boolean> {
  const vitest = await createVitest("test", { project: options.project ?? [], watch: false });
  const files = await vitest.globTestSpecifications(filter);
  await vitest.close();
  return files.some((file) => file.project.name === "browser");
}

if (!process.argv.includes("--help")) {
  buildAll();
  if (await needsBrowser()) provideChromium();
  const vitest = await startVitest("test", filter, { ...options, run: !options.watch });
  if (!options.watch) await vitest.exit();
}
