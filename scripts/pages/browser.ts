import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { findChromium } from "../test/chromium.ts";

/** A name for loopback that browsers do not trust, as they do not trust an address on a home network. */
export const HOME_HOST = "kitchen.test";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 720 },
  isMobile: true,
  hasTouch: true,
  locale: "en-GB",
  reducedMotion: "reduce",
};

/** A Chromium that can reach loopback and nothing else. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      "--in-process-gpu",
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
