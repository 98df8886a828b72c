import { expect, test } from "vitest";
import { readyOffline, useSite } from "../support/browser.ts";
import { buildOf, comeBack, deploy, never, onTakeOver, WITH_WORKER } from "../support/device.ts";
import { answer, wordField } from "../support/front-page.ts";

const site = useSite();
const TRIES = 40;

test(`${TRIES} updates in a row, each met by a reload at another moment, never hang a page`, async () => {
  deploy(site.network, "0");
  const page = await site.open("/b/ME-RE?lang=fr&word=mere", WITH_WORKER);
  await readyOffline(page, "fr");

  for (let release = 1; release <= TRIES; release++) {
    deploy(site.network, `${release}`, { files: "0" });
    // The reload comes 0 to 39 ms after the page has asked for the switch.
    await onTakeOver(page, (ms) => setTimeout(() => location.reload(), ms), release - 1);
    await Promise.all([page.waitForEvent("load"), comeBack(page)]);
    expect(await buildOf(page)).toBe(`build-${release}`);
    await readyOffline(page, "fr");
    await answer(page).toContain("mère");
    expect(await wordField(page).inputValue()).toBe("mere");
  }
}, 900_000);

test("a page whose navigation is lost in a switch loads again, with its word", async () => {
  deploy(site.network, "0");
  const page = await site.open("/b/ME-RE?lang=fr&word=mere", WITH_WORKER);
  await readyOffline(page, "fr");

  deploy(site.network, "1", { files: "0" });
  site.network.delay = (path) => path === "/api/lost" && never();
  await onTakeOver(page, () => setTimeout(() => location.assign("/api/lost")));
  await Promise.all([page.waitForEvent("load"), comeBack(page)]);
  expect(await buildOf(page)).toBe("build-1");
  await answer(page).toContain("mère");
});
