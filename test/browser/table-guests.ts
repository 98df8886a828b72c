// What the tests of /table do at a table, by its API and on its phones.
import { expect } from "vitest";
import { press } from "./table-moves.ts";

export const SMALL = { viewport: { width: 320, height: 568 } };
export const PROJECTOR = { viewport: { width: 1280, height: 720 }, isMobile: false };

export function useTables(site) {
  async function api(path, body, token) {
    const init = { method: "POST", body: JSON.stringify(body), headers: token && { Authorization: `Bearer ${token}` } };
    return (await fetch(`${site.url}/api/tables${path}`, body && init)).json();
  }

  return {
    api,
    /** All that a player does to sit down: open the code's address, give a name, and perhaps tap their language. */
    async join(code, name, { language, ...options } = {}) {
      const page = await site.open(`/table/${code}`, options);
      await page.locator("[name=name]").fill(name);
      if (language) await page.getByRole("button", { name: language }).tap();
      await page.locator("[name=name]").press("Enter");
      await page.locator(".welcome h2", { hasText: name }).waitFor();
      return page;
    },
    countsAt: (code) => expect.poll(async () => (await api(`/${code}`)).players.map(({ count }) => count)),
  };
}

/** Waits until the host's lobby shows. */
export async function codeOn(host) {
  await host.locator(".invite .qr").waitFor();
  return host.url().split("/").at(-1);
}

export async function enter(page, words) {
  for (const word of words) {
    await page.fill("[name=word]", word);
    await page.keyboard.press("Enter");
  }
}

/** Presses a button that asks first, and says yes. */
export async function pressAndConfirm(page, name) {
  await press(page, name);
  await page.locator("dialog form[method=dialog] .primary").press("Enter");
}

export async function addPaperPlayer(host, name) {
  const field = host.getByLabel("A player with no phone").last();
  await field.fill(name);
  await field.press("Enter");
  await expect.poll(() => field.inputValue()).toBe("");
}

/** Closes every dialog, the topmost first. */
export async function closeDialogs(page) {
  for (let open = await page.locator("dialog").count(); open > 0; open--) {
    await page.locator("dialog .dialog-head button").last().press("Enter");
    await expect.poll(() => page.locator("dialog").count()).toBe(open - 1);
  }
}

export const timeUpPasses = (page) => page.locator(".time-up").waitFor({ state: "detached" });

/** What a television cuts off or hides: anything that leaves the screen, or the box that holds it. */
export function overflowing(page) {
  return page
    .locator(".television, .television > div, .ranking, .clue-frame, .answers, .television li")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => {
          const { top, right, bottom } = box.getBoundingClientRect();
          const spills = box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2;
          return spills || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
        })
        .map((box) => `${box.tagName}.${box.className}`),
    );
}
