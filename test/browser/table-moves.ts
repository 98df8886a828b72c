// What the tests of /score and /table do with a page.
import { expect } from "vitest";
import { axeViolations, scrollsSideways } from "../support/browser.ts";
import { clippedLabels } from "../support/look.ts";

export const BOARD = "OEET-SPAG-JNEL-VERC";

/** By keyboard, since two quick taps on one spot would pass for a double tap. A dialog's button comes last. */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().press("Enter");
export const textsOf = (page, selector) => expect.poll(() => page.locator(selector).allTextContents());
export const totalsOf = (page) => textsOf(page, ".standings :is(.name, .team th, td:last-child)");

export async function typeBoard(page, letters) {
  await page.locator(".entry .tile").first().tap();
  await page.keyboard.type(letters);
}

export async function expectFinished(page) {
  expect([await axeViolations(page), await scrollsSideways(page), await clippedLabels(page)]).toEqual([[], false, []]);
}
