// What the tests of /play and /score do with a page.
import { expect } from "vitest";
import { axeViolations, scrollsSideways } from "../support/browser.ts";

export const BOARD = "OEET-SPAG-JNEL-VERC";
export const CELLS = { pager: [5, 6, 7, 10, 14], lean: [11, 10, 6, 9], open: [0, 5, 10, 9], so: [4, 0] };

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const textOf = (page, selector) => expect.poll(() => page.locator(selector).innerText());
export const textsOf = (page, selector) => expect.poll(() => page.locator(selector).allInnerTexts());
export const tilesOf = async (page) => (await page.locator("#field .tile").allInnerTexts()).join("");

/** Opens a link to a board and starts the round. */
export async function startGame(page, query = `board=${BOARD}`) {
  await page.goto(`/play?${query}`);
  await page.locator("#invitation .primary").click();
  await page.locator("#field .tray").waitFor();
  return page;
}

/** Ends a round by way of the pause. */
export async function finish(page) {
  await page.click(".meters > .icon");
  await page.click(".paused > :nth-child(3)");
  await page.locator("#final").waitFor();
}

const NOON = new Date("2027-03-09T12:00:00Z");

/** A page whose time of day moves only when the test moves it. */
export async function stillPage(site, options = {}) {
  const page = await site.newPage({ timezoneId: "UTC", ...options });
  await page.clock.setFixedTime(NOON);
  return page;
}

/** As behind a locked screen: the time jumps, and the page wakes. */
export async function passTime(page, seconds) {
  await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + seconds * 1000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

export async function typeWords(page, ...words) {
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

export async function centreOf(page, cell) {
  const { x, y, width, height } = await page.locator(`#field [data-cell="${cell}"]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real finger through the centres of these cells, seen `samples` times on its way to each. */
export async function swipe(page, cells, samples = 4) {
  const [start, ...stops] = await Promise.all(cells.map((cell) => centreOf(page, cell)));
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  let from = start;
  for (const to of stops) {
    for (let step = 1; step <= samples; step++) {
      const part = step / samples;
      await touch("touchMove", { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
    }
    from = to;
  }
  await touch("touchEnd");
  await session.detach();
}

export async function tapTiles(page, cells) {
  for (const cell of cells) {
    const { x, y } = await centreOf(page, cell);
    await page.touchscreen.tap(x, y);
  }
}

/** Axe in both themes, and the page's width. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect(await axeViolations(page)).toEqual([]);
  }
  expect(await scrollsSideways(page)).toBe(false);
}

/** Scripts that spoil the browser's storage before a page starts. */
export const BAD_STORAGE = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  damaged: () => {
    localStorage["boggle-buddy:round"] = '{"version":1,"data":{"lang":"en","round":{"board":7}}}';
    localStorage["boggle-buddy:records"] = '{"version":1,"data":{"best":{"x":"y"},"rec';
    localStorage["boggle-buddy:play-settings"] = '{"version":1,"data":[]}';
    localStorage["boggle-buddy:sheet"] = '{"version":1,"data":{"seats":[null]}}';
  },
};

/** Puts values into storage as a release wrote them. */
export async function store(page, values) {
  await page.goto("/robots.txt");
  await page.evaluate((entries) => {
    for (const [name, text] of entries) localStorage[`boggle-buddy:${name}`] = text;
  }, Object.entries(values));
}
