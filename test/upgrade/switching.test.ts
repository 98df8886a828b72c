import { expect, test } from "vitest";
import { readyOffline, useSite } from "../support/browser.ts";
import { buildOf, comeBack, deploy, reloadByConsent, WITH_WORKER } from "../support/device.ts";
import { answer, wordField } from "../support/front-page.ts";

const site = useSite();
const UPDATES = 40;

test(`${UPDATES} updates in a row each switch at the first tap, and lose nothing`, async () => {
  deploy(site.network, "0");
  const page = await site.open("/b/ME-RE?lang=fr&word=mere", WITH_WORKER);
  await readyOffline(page, "fr");

  for (let release = 1; release <= UPDATES; release++) {
    deploy(site.network, `${release}`, { files: "0" });
    await comeBack(page);
    await reloadByConsent(page);
    expect(await buildOf(page)).toBe(`build-${release}`);
    await readyOffline(page, "fr");
    await answer(page).toContain("mère");
    expect(await wordField(page).inputValue()).toBe("mere");
  }
}, 900_000);
