// How a player works the front page, and what they see on it.
import { expect } from "vitest";

export const BOARD = "/b/OEET-SPAG-JNEL-VERC";
export const LETTERS = "oeetspagjnelverc";

export const tile = (page, cell) => page.locator(`main .tray:visible [data-cell="${cell}"]`);
export const wordField = (page) => page.locator("[name=word]");
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The tray as it lies on the screen, with "?" for a tile yet to be typed. */
export function faces(page) {
  return page.locator("main .tray:visible .tiles").evaluateAll((rows) => {
    const face = (each) => each.textContent || (each.matches(".blocked") ? "_" : "?");
    return rows.map((row) => [...row.children].map(face).join("")).join("-");
  });
}

/** The cells of the drawn path, by the step numbers on their tiles. */
export function drawnPath(page) {
  return page
    .locator("main .tray:visible [data-step]")
    .evaluateAll((dice) =>
      dice.sort((a, b) => a.dataset.step - b.dataset.step).map((die) => Number(die.parentElement.dataset.cell)),
    );
}

export const litCells = (page) =>
  page.locator("main .tile.lit").evaluateAll((tiles) => tiles.map((each) => Number(each.dataset.cell)));

export const answer = (page) => expect.poll(() => page.locator("#answer:visible, .entry-status:visible").innerText());

export const address = (page) => expect.poll(() => page.url().replace(/^http:\/\/[^/]+/, ""));

export const listedWords = (page, group = "") =>
  page.locator(`#word-list ${group} [name=pick]`).evaluateAll((buttons) => buttons.map((each) => each.value));

/** While a stand-in page is hidden, its folds may yet become other ones, so only one that shows is picked. */
export const unfold = (page, id) => page.locator(`#${id} summary:visible`).tap();

export async function typeBoard(page, letters) {
  await tile(page, 0).tap();
  await page.keyboard.type(letters);
}

export async function check(page, word) {
  await wordField(page).fill(word);
  await page.locator("[value=check]").tap();
}

/** Pastes into whatever has the focus: a text, or a file's bytes. */
export function paste(page, content) {
  return page.evaluate(
    (pasted) => {
      const clipboardData = new DataTransfer();
      if (typeof pasted === "string") clipboardData.setData("text/plain", pasted);
      else clipboardData.items.add(new File([new Uint8Array(pasted)], "board.txt"));
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
      if (document.activeElement.dispatchEvent(event)) document.execCommand("insertText", false, pasted);
    },
    typeof content === "string" ? content : [...content],
  );
}

/** Drags a finger through the cells' centres. `whileDown` runs before it is lifted. */
export async function swipe(page, cells, whileDown) {
  for (const [index, cell] of cells.entries()) {
    const { x, y, width, height } = await tile(page, cell).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    if (index === 0) await page.mouse.down();
  }
  await whileDown?.();
  await page.mouse.up();
}

export async function chooseReader(page, name) {
  await page.locator(".readers summary").tap();
  await page.getByRole("link", { name }).tap();
}

/** Waits until the page has taken or refused the file, since saying so moves what lies below. */
export async function chooseList(page, bytes, name = "mine.txt") {
  await page.locator("#options").evaluate((fold) => Object.assign(fold, { open: true }));
  const input = page.locator("#own-list [type=file]");
  await input.setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
  await page.locator("#own-list [role=status]:not([aria-busy=true]) p").first().waitFor({ state: "attached" });
}
