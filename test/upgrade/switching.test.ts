import { expect, test } from "vitest";
import { readyOffline, useSite } from "../support/browser.ts";
import { buildOf, comeBack, deploy, WITH_WORKER } from "../support/device.ts";
import { answer, wordField } from "../support/front-page.ts";

const site = useSite();
const TRIES = 40;

test(`${TRIES} updates in a row, each met by a reload at another moment, never hang a page`, async () => {
  deploy(site.network, "0");
  const page = await site.open("/b/ME-RE?lang=fr&word=mere", WITH_WORKER);
  await readyOffline(page, "fr");

  for (let release = 1; release <= TRIES; release++) {
    deploy(site.network, `${release}`, { files: "0" });
    // The page asks for the switch as soon as the update is installed. The reload comes 0 to 78 ms after that.
    await page.evaluate(
      async (ms) => {
        const registration = await navigator.serviceWorker.ready;
        registration.onupdatefound = () => {
          const { installing } = registration;
          installing.onstatechange = () => installing.state === "installed" && setTimeout(() => location.reload(), ms);
        };
      },
      2 * (release - 1),
    );
    await Promise.all([page.waitForEvent("load"), comeBack(page)]);
    expect(await buildOf(page)).toBe(`build-${release}`);
    await readyOffline(page, "fr");
    await answer(page).toContain("mère");
    expect(await wordField(page).inputValue()).toBe("mere");
  }
}, 900_000);
