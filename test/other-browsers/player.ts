// What a player does with a page, over either driver.
import { expect } from "vitest";

/** The pages drop a second tap that comes within 350 ms. */
const BETWEEN_TAPS_MS = 400;

export const ENTER = "\uE007";

/** An expression for the last element on show that matches, and starts with this label if one is given. */
const find = (selector, label) => `[...document.querySelectorAll(${JSON.stringify(selector)})].findLast((each) =>
  each.getClientRects().length > 0 && ${label ? `each.textContent.trim().startsWith(${JSON.stringify(label)})` : true})`;

export function playerOf(browser, origin) {
  const value = async (expression) => JSON.parse(await browser.run(`JSON.stringify((${expression}) ?? null)`));
  const waitFor = (selector, label?) =>
    expect.poll(() => value(`!!${find(selector, label)}`), { message: selector }).toBe(true);

  /** Waits until the element has stopped moving, as it does while late parts arrive. */
  async function centreOf(selector, label?) {
    await waitFor(selector, label);
    const locate = () =>
      value(`(() => {
        const element = ${find(selector, label)};
        const centre = ({ x, y, width, height } = element.getBoundingClientRect()) =>
          ({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) });
        if (!element.contains(document.elementFromPoint(centre().x, centre().y)))
          element.scrollIntoView({ block: "center", behavior: "instant" });
        return centre();
      })()`);
    let place = await locate();
    await expect
      .poll(async () => {
        const before = place;
        await browser.act([{ type: "none", id: "clock", actions: [{ type: "pause", duration: BETWEEN_TAPS_MS }] }]);
        place = await locate();
        return place.x === before.x && place.y === before.y;
      })
      .toBe(true);
    return place;
  }

  function drag([start, ...stops]) {
    const move = (to) => ({ type: "pointerMove", ...to });
    const actions = [
      move(start),
      { type: "pointerDown", button: 0 },
      ...stops.map(move),
      { type: "pointerUp", button: 0 },
    ];
    return browser.act([{ type: "pointer", id: "finger", actions }]);
  }

  const click = async (selector, label?) => drag([await centreOf(selector, label)]);

  function type(text) {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return browser.act([{ type: "key", id: "keys", actions }]);
  }

  return {
    value,
    waitFor,
    click,
    type,
    press: (label) => click("button, a", label),
    text: (selector) => expect.poll(() => value(`${find(selector)}?.innerText ?? ""`), { message: selector }),
    async open(path) {
      await browser.goto(origin + path);
      await waitFor("html[data-mounted], html:not(:has([data-modules]))");
    },
    async fill(selector, text) {
      await click(selector);
      await type(text);
    },
    async swipe(cells) {
      const stops = [];
      for (const cell of cells) stops.push(await centreOf(`[data-cell="${cell}"]`));
      await drag(stops);
    },
  };
}
