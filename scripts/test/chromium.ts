import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Failure } from "../failure.ts";

/** The headless shell opens a page in well under half the time that the whole browser takes. */
const SHELL = "chromium-headless-shell";
const NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

const ADVICE =
  `No Chromium was found. Install it (on Debian: sudo apt-get install ${SHELL}), ` +
  "or set CHROMIUM_PATH to Chromium, Chrome or Edge.";

export function findChromium(env = process.env): string | undefined {
  return env.CHROMIUM_PATH || onPath(NAMES, env);
}

/** Sets CHROMIUM_PATH for the browser tests, which skip themselves without it. In CI that is a failure. */
export function provideChromium(env = process.env, isRoot = process.getuid?.() === 0): void {
  if (env.CHROMIUM_PATH) {
    if (isProgram(env.CHROMIUM_PATH)) return;
    throw new Failure(`CHROMIUM_PATH is “${env.CHROMIUM_PATH}”, which is not a program.`);
  }
  const path = findChromium(env) ?? (isRoot ? install(env) : undefined);
  if (path) env.CHROMIUM_PATH = path;
  else if (env.CI && env.CI !== "false") throw new Failure(`${ADVICE} CI does not skip the browser tests.`);
  else console.warn(`${ADVICE} The browser tests will be skipped.`);
}

function install(env: NodeJS.ProcessEnv): string | undefined {
  const apt = onPath(["apt-get"], env);
  if (!apt) return undefined;
  console.error("Installing Debian's Chromium for the browser tests…");
  // The font gives the pages the text widths that a phone would.
  for (const args of [["update"], ["install", "--yes", "--no-install-recommends", SHELL, "fonts-liberation"]]) {
    spawnSync(apt, ["-qq", ...args], { env: { ...env, DEBIAN_FRONTEND: "noninteractive" }, stdio: ["ignore", 2, 2] });
  }
  return findChromium(env);
}

function onPath(names: readonly string[], { PATH = "" }: NodeJS.ProcessEnv): string | undefined {
  return names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
