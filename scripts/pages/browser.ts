import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";

/** A name for loopback that browsers do not trust, as they do not trust an address on a home network. */
export const HOME_HOST = "kitchen.test";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 720 },
  isMobile: true,
  hasTouch: true,
  locale: "en-GB",
  reducedMotion: "reduce",
};

export function browserPath(): string | undefined {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return CHROMIUM_PATH || onPath.find((path) => existsSync(path));
}

/** A Chromium that can reach loopback and nothing else. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: browserPath(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
