import { describe, expect, test } from "vitest";
import { HOME_HOST } from "../../scripts/pages/browser.ts";
import { parseBoard, scoreSheet, solve } from "../../src/index.ts";
import { firstLoadBytes, hasBrowser, started, useSite } from "../support/browser.ts";
import { built } from "../words/built.ts";
import { BOARD, expectFinished, press, textsOf, totalsOf, typeBoard } from "./table-moves.ts";

const site = useSite();

async function api(path, body, token) {
  const init = { method: "POST", body: JSON.stringify(body), headers: token && { Authorization: `Bearer ${token}` } };
  return (await fetch(`${site.url}/api/tables${path}`, body && init)).json();
}

/** All that a player does to sit down: open the code's address, and give a name. */
async function join(code, name, options) {
  const page = await site.open(`/table/${code}`, options);
  await page.locator("[name=name]").fill(name);
  await page.keyboard.press("Enter");
  await page.locator("[name=paper]").waitFor();
  return page;
}

async function enter(page, words) {
  for (const word of words) {
    await page.fill("[name=word]", word);
    await page.keyboard.press("Enter");
  }
}

async function endRound(host) {
  await press(host, "End the round");
  await host.locator("dialog .primary").press("Enter");
}

const timeUpPasses = (page) => page.locator(".time-up").waitFor({ state: "detached" });
const countsAt = (code) => expect.poll(async () => (await api(`/${code}`)).players.map(({ count }) => count));

/** Each list's points on a phone, by name. */
const pointsOn = (page) =>
  expect.poll(async () => {
    const rows = await page
      .locator(".list summary")
      .evaluateAll((all) => all.map(({ children: [name, points] }) => [name.textContent, points.textContent]));
    return Object.fromEntries(rows.map(([name, points]) => [name, Number.parseInt(points, 10)]));
  });

describe.skipIf(!hasBrowser)("a live table", () => {
  test("plays three rounds on four phones through a lost signal, a reload and a restart", async () => {
    const dictionary = built("en");
    const host = await site.open("/");
    await host.locator("header").getByRole("link", { name: "Table" }).tap();
    await host.waitForURL("/table");
    await started(host);
    await host.getByRole("button", { name: "Start a table" }).tap();
    await host.getByRole("img", { name: "QR code of the table" }).waitFor();
    const code = host.url().split("/").at(-1);
    await host.selectOption("[name=finish]", "3 rounds");
    await host.getByLabel("Playing too?").fill("Host");
    await host.keyboard.press("Enter");
    await host.locator(".seats li").waitFor();

    const names = ["Host", "Ann", "Bo", "<i>Cy"];
    const ann = await join(code, "Ann", { locale: "fr-FR" });
    // Bo is on a home network with no secure context, and Cy's network lets no WebSocket through.
    const bo = await join(code, "Bo", { baseURL: site.url.replace("127.0.0.1", HOME_HOST) });
    const cy = await join(code, "<i>Cy");
    await cy.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(address) {
          super(address.replace("/live", "/blocked"));
        }
      };
    });
    await cy.reload();
    const phones = [host, ann, bo, cy];

    /** What goes wrong in each round, around the second half of the words. */
    const mishaps = [
      async (goOn) => {
        await ann.context().setOffline(true);
        await goOn();
        await ann.getByText("Tes mots sont gardés").waitFor();
        await ann.context().setOffline(false);
      },
      async (goOn) => {
        await goOn();
        await bo.reload();
        await textsOf(bo, ".own-words li").toHaveLength(5);
      },
      (goOn) => Promise.all([site.restartServer(), goOn()]),
    ];
    const totals = [0, 0, 0, 0];
    for (const [index, mishap] of mishaps.entries()) {
      await press(host, index === 0 ? "Roll and start" : "Next round");
      await Promise.all(phones.map((phone) => phone.locator("[name=word]").waitFor()));
      const board = parseBoard((await api(`/${code}`)).board);
      const all = solve(board, dictionary, { rules: "classic" }).words.map(({ word }) => word);
      const lists = phones.map((_, place) => [...all.slice(3 * place, 3 * place + 4), "zzzq"]);
      const enterAll = (from, to) =>
        Promise.all(phones.map((phone, place) => enter(phone, lists[place].slice(from, to))));
      await enterAll(0, 2);
      await mishap(() => enterAll(2));
      await countsAt(code).toEqual([5, 5, 5, 5]);
      await endRound(host);

      const players = names.map((name, place) => ({ name, words: lists[place] }));
      const sheet = scoreSheet(board, dictionary, players, { rules: "classic" });
      for (const phone of phones) {
        await pointsOn(phone).toEqual(Object.fromEntries(sheet.players.map(({ name, points }) => [name, points])));
        await textsOf(phone, ".shared li").toHaveLength(6);
      }
      expect((await api(`/${code}`)).sheet).toEqual(sheet);
      for (const [place, { points }] of sheet.players.entries()) totals[place] += points;
      await timeUpPasses(host);
    }

    expect((await api(`/${code}`)).players.map(({ total }) => total)).toEqual(totals);
    await textsOf(bo, ".winner").toEqual([expect.stringContaining(names[totals.indexOf(Math.max(...totals))])]);
    await textsOf(ann, ".winner").toEqual([expect.stringMatching(/gagne la partie|Vainqueurs/)]);
    await textsOf(ann, ".dispute small").toContainEqual(expect.stringContaining("dictionnaire"));
  }, 300_000);

  test("the host types the dice, enters a list from paper, allows late words and corrects", async () => {
    const host = await site.open("/table", { viewport: { width: 320, height: 568 } });
    await press(host, "Start a table");
    await host.getByLabel("A player with no phone").fill("Gran");
    await host.keyboard.press("Enter");
    await host.locator(".seats li").waitFor();
    const code = host.url().split("/").at(-1);
    const ann = await join(code, "Ann", { viewport: { width: 320, height: 568 } });
    const television = await site.open(`/table/${code}?tv=1`, { viewport: { width: 1280, height: 720 } });
    await expectFinished(host);

    await press(host, "Use our own dice");
    await typeBoard(host, BOARD);
    await press(host, "Start");
    for (const cell of [5, 6, 7, 10, 14]) await ann.locator(`[data-cell="${cell}"]`).tap();
    await press(ann, "Enter the word");
    await enter(ann, ["so", "jne", "age"]);
    await press(ann, "Take back age");
    await textsOf(ann, ".own-words li").toEqual(["jne", "pager"]);
    await textsOf(television, ".names li").toEqual(["Gran ✎", "Ann 2"]);
    await expectFinished(ann);

    // Ann's signal goes, and comes back too late.
    await ann.context().setOffline(true);
    await enter(ann, ["cleaner"]);
    await endRound(host);
    await host.getByLabel("Words of Gran").waitFor();
    await timeUpPasses(host);
    await host.getByLabel("Words of Gran").fill("a) pager b) open");
    await press(host, "Hand in");
    await totalsOf(television).toEqual(["Gran", "1", "Ann", "0"]);
    await press(host, "Allow: jne");
    await expectFinished(host);
    await expectFinished(television);
    await expect.poll(() => api(`/${code}`).then(({ now, endsAt }) => now - endsAt)).toBeGreaterThan(5000);
    await ann.context().setOffline(false);
    await textsOf(host, ".late p").toEqual(["cleaner"]);
    await press(host, "Count them");
    await totalsOf(ann).toEqual(["Ann", "6", "Gran", "1"]);

    await press(host, "Next round");
    await endRound(host);
    await host.getByLabel("Words of Gran").waitFor();
    await timeUpPasses(host);
    await press(host, "Hand in");
    await press(host, "The round before");
    await textsOf(host, ".scored li").toHaveLength(3);
    await press(host, "Correct the list: Gran");
    await host.getByLabel("Words of Gran").fill("12");
    await press(host, "Save");
    await totalsOf(ann).toEqual(["Gran", "12", "Ann", "6"]);
  });

  test("the server's timer ends a round, and a player who is removed from a locked table is told", async () => {
    const { code, hostToken } = await api("", { time: 2 });
    const ann = await join(code, "Ann");
    await ann.click("[name=paper]");
    await expect.poll(async () => (await api(`/${code}`)).players[0].paper).toBe(true);
    await api(`/${code}/rounds`, { board: BOARD }, hostToken);
    await ann.locator("textarea").waitFor();
    await timeUpPasses(ann);
    await ann.fill("textarea", "pager, lean");
    await ann.reload();
    await press(ann, "Hand in");
    await totalsOf(ann).toEqual(["Ann", "9"]);
    await api(`/${code}/settings`, { locked: true }, hostToken);
    await api(`/${code}/players/0/remove`, {}, hostToken);
    await textsOf(ann, ".narrow-screen .notice").toEqual([
      expect.stringContaining("removed you"),
      expect.stringContaining("locked"),
    ]);
  });

  test("a wrong code is named, a typed one joins, and with no server the score sheet is offered", async () => {
    const { code } = await api("", {});
    const page = await site.open("/table/222222222");
    await page.getByText("There is no table with this code").waitFor();
    await page.fill("[name=code]", code.toLowerCase().replace(/.../, "$& "));
    await page.keyboard.press("Enter");
    await page.getByLabel("Your name").waitFor();
    await page.route("/api/**", (route) => route.abort());
    await page.routeWebSocket(/live/, (socket) => socket.close());
    for (const address of ["/table", `/table/${code}`]) {
      await page.goto(address);
      expect(await page.getByRole("link", { name: "Use the score sheet" }).getAttribute("href")).toBe("/score");
    }
  });

  test("a player's first load is at most 40 KB gzipped", async () => {
    const { code } = await api("", {});
    expect(await firstLoadBytes(site, `/table/${code}`, { locale: "de-DE" })).toBeLessThanOrEqual(40_000);
  });
});
