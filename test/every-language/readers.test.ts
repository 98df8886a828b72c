import { describe, expect, test } from "vitest";
import { pagePath } from "../../src/api/address.ts";
import { PAGES } from "../../src/server/pages/static-pages.ts";
import { textsFor } from "../../src/texts/generated/all.ts";
import { READERS } from "../../src/texts/readers.ts";
import { scrollsSideways, started, useSite } from "../support/browser.ts";
import { answer, BOARD, button, paste, unfold } from "../support/front-page.ts";
import { clippedLabels } from "../support/look.ts";

const site = useSite();
const NARROW = { viewport: { width: 320, height: 568 } };

async function expectFit(page, where) {
  expect.soft([where, await scrollsSideways(page), await clippedLabels(page)]).toEqual([where, false, []]);
}

describe.each(READERS)("a reader of %s", (reader) => {
  const texts = textsFor(reader);

  test("gets that language from the browser, causes and errors included", async () => {
    const page = await site.open("/", { locale: `${reader}-CH` });
    await answer(page).toBe(texts.page.howToEnter);
    expect(await page.locator("[name=lang]").inputValue()).toBe(reader);
    await paste(page, "abcd efg hijk lmno");
    await answer(page).toBe(texts.engine.raggedRow({ row: 2, tiles: 3, others: 4 }));
    await page.goto(`${BOARD}?word=speak`);
    await answer(page).toContain(texts.engine.letterMissing({ letter: "K" }));
    await page.goto("/nothing");
    await page.getByText(texts.frame.notFound).waitFor();
  });

  test("has every label on one line at 320 px", async () => {
    const page = await site.open(`${BOARD}?word=cleaner&words=1&ui=${reader}`, NARROW);
    await unfold(page, "options");
    await expectFit(page, "a board");
    await button(page, texts.page.edit).tap();
    await expectFit(page, "a board that is edited");
    for (const { name } of PAGES) {
      await page.goto(pagePath(name, reader));
      await started(page);
      await expectFit(page, name);
    }
  });
});
