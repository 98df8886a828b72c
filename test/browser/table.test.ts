import { describe, expect, test } from "vitest";
import { HOME_HOST } from "../../scripts/pages/browser.ts";
import { parseBoard, scoreSheet, solve } from "../../src/index.ts";
import { doubleTap, hasBrowser, started, useSite } from "../support/browser.ts";
import { built } from "../words/built.ts";
import {
  addPaperPlayer,
  closeDialogs,
  codeOn,
  enter,
  overflowing,
  PROJECTOR,
  pressAndConfirm,
  SMALL,
  timeUpPasses,
  useTables,
} from "./table-guests.ts";
import { BOARD, expectFinished, press, textsOf, totalsOf, typeBoard } from "./table-moves.ts";

const site = useSite({ hasOwnServer: true });
const { api, join, countsAt } = useTables(site);

/** Each list's points on a phone, by name. */
const pointsOn = (page) =>
  expect.poll(async () => {
    const rows = await page
      .locator(".list summary")
      .evaluateAll((all) =>
        all.map((row) => [".name > span", ".points"].map((part) => row.querySelector(part).textContent)),
      );
    return Object.fromEntries(rows.map(([name, points]) => [name, Number.parseInt(points, 10)]));
  });

const myWordsOn = (page) => page.evaluate(() => JSON.parse(localStorage["boggle-buddy:my-words"]).data);

async function startTable(options) {
  const host = await site.open("/table", options);
  await host.getByRole("button", { name: "Several phones" }).press("Enter");
  return { host, code: await codeOn(host) };
}

async function openSeat(host, name) {
  await press(host, "Table");
  await host.locator("dialog .seats button", { hasText: name }).press("Enter");
}

describe.skipIf(!hasBrowser)("a live table", () => {
  test("plays three rounds in French, Swedish and German through a lost signal, a new phone and a restart", async () => {
    const host = await site.open("/");
    await host.locator("header").getByRole("link", { name: "Together" }).tap();
    await host.waitForURL("/table");
    await started(host);
    await host.getByRole("button", { name: "Several phones" }).tap();
    const code = await codeOn(host);
    await press(host, "Table");
    await host.selectOption("[name=lang]", "fr");
    await host.selectOption("[name=finish]", "3 rounds");
    await expect.poll(async () => (await api(`/${code}`)).settings).toMatchObject({ lang: "fr", rounds: 3 });
    await closeDialogs(host);
    await host.getByLabel("Playing too?").fill("Host");
    await host.keyboard.press("Enter");
    await host.locator(".seats li").waitFor();

    const seats = [
      ["Host", "fr"],
      ["Anne", "fr"],
      ["Bo", "sv"],
      ["<i>Cy", "de"],
    ];
    const anne = await join(code, "Anne", { locale: "fr-FR" });
    // Bo is on a home network with no secure context, and Cy's network lets no WebSocket through.
    const atHome = { baseURL: site.url.replace("127.0.0.1", HOME_HOST) };
    const bo = await join(code, "Bo", { locale: "sv-SE", language: "Svenska", ...atHome });
    const cy = await join(code, "<i>Cy", { locale: "de-DE", language: "Deutsch" });
    await cy.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(address) {
          super(address.replace("/live", "/blocked"));
        }
      };
    });
    await cy.reload();
    const phones = [host, anne, bo, cy];

    /** What goes wrong in each round, around the second half of the words. */
    const mishaps = [
      async (goOn) => {
        await anne.context().setOffline(true);
        await goOn();
        await anne.getByText("Tes mots sont gardés").waitFor();
        await anne.context().setOffline(false);
      },
      async (goOn) => {
        await countsAt(code).toEqual([2, 2, 2, 2]);
        await openSeat(host, "Cy");
        await pressAndConfirm(host, "Move to a new phone");
        phones[3] = await site.open(await host.locator("dialog input[readonly]").inputValue(), { locale: "de-DE" });
        await closeDialogs(host);
        await textsOf(phones[3], ".own-words li").toHaveLength(2);
        expect(phones[3].url()).not.toContain("#");
        await goOn();
        await bo.reload();
        await textsOf(bo, ".own-words li").toHaveLength(5);
        await cy.locator("[name=name]").waitFor();
      },
      (goOn) => Promise.all([site.restartServer(), goOn()]),
    ];
    const totals = [0, 0, 0, 0];
    const bosFinds = new Set();
    for (const [index, mishap] of mishaps.entries()) {
      await press(host, index === 0 ? "Roll and start" : "Next round");
      await Promise.all(phones.map((phone) => phone.locator("[name=word]").waitFor()));
      const board = parseBoard((await api(`/${code}`)).board);
      const wordsIn = (lang) =>
        solve(board, built(lang), { rules: "classic", list: "family" }).words.map(({ word }) => word);
      // The two French players share a word, and everybody has one from another language.
      const lists = seats.map(([, lang], place) => {
        const own = wordsIn(lang);
        const foreign = wordsIn(lang === "fr" ? "sv" : "fr").find((word) => !own.includes(word));
        return [...own.slice(2 * place, 2 * place + 3), foreign, "zzzq"];
      });
      const enterAll = (from, to) =>
        Promise.all(phones.map((phone, place) => enter(phone, lists[place].slice(from, to))));
      await enterAll(0, 2);
      await mishap(() => enterAll(2));
      await countsAt(code).toEqual([5, 5, 5, 5]);
      await pressAndConfirm(host, "End the round");

      const players = seats.map(([name, lang], place) => ({ name, words: lists[place], dictionary: built(lang) }));
      const sheet = scoreSheet(board, built("fr"), players, { rules: "classic" });
      for (const phone of phones) {
        await pointsOn(phone).toEqual(Object.fromEntries(sheet.players.map(({ name, points }) => [name, points])));
        await textsOf(phone, ".shared li").toHaveLength(2);
      }
      expect((await api(`/${code}`)).sheet).toEqual(sheet);
      expect(sheet.players.map(({ words }) => words[3].bonus)).toEqual([1, 1, 1, 1]);
      for (const [place, { points }] of sheet.players.entries()) totals[place] += points;
      for (const { lang, word } of sheet.players[2].words.slice(0, 4)) bosFinds.add(`${lang} ${word}`);
      await timeUpPasses(host);
    }

    expect((await api(`/${code}`)).players.map(({ total }) => total)).toEqual(totals);
    await textsOf(bo, ".podium .rank-1").toEqual([
      expect.stringContaining(seats[totals.indexOf(Math.max(...totals))][0]),
    ]);
    await textsOf(phones[3], ".awards li").toHaveLength(4);
    await textsOf(anne, ".dispute small").toContainEqual(expect.stringContaining("dictionnaire"));
    await textsOf(bo, ".tonight h3").toContain("Français");
    await textsOf(bo, ".tonight h3").not.toContain("Svenska");
    expect(new Set((await myWordsOn(bo)).map(({ lang, word }) => `${lang} ${word}`))).toEqual(bosFinds);
  }, 300_000);

  test("the host types the dice and lists from paper, settles late words, corrects and ends the game", async () => {
    const { host, code } = await startTable(SMALL);
    await addPaperPlayer(host, "Gran");
    await addPaperPlayer(host, "Pop");
    const ann = await join(code, "Ann", SMALL);
    const television = await site.open(`/table/${code}?tv=1`, PROJECTOR);
    await expectFinished(host);

    await press(host, "Use our own dice");
    await typeBoard(host, BOARD);
    await press(host, "Start");
    for (const cell of [5, 6, 7, 10, 14]) await ann.locator(`[data-cell="${cell}"]`).tap();
    await press(ann, "Enter the word");
    await enter(ann, ["so", "jne", "age", "faggot"]);
    await press(ann, "Take back age");
    await textsOf(ann, ".own-words li").toEqual(["faggot", "jne", "pager"]);
    await textsOf(television, ".ranking :is(.name, b)").toEqual(["Gran", "✎", "Pop", "✎", "Ann", "3"]);
    await expectFinished(ann);

    // Ann's signal goes, and comes back too late.
    await ann.context().setOffline(true);
    await enter(ann, ["cleaner"]);
    await pressAndConfirm(host, "End the round");
    await host.getByLabel("Words of Gran").waitFor();
    await timeUpPasses(host);
    await host.getByLabel("Words of Gran").fill("a) pager b) open");
    await host.reload();
    await doubleTap(host.getByRole("button", { name: "Hand in" }).first());
    await press(host, "Hand in");
    await host.getByText("Pop will have no words").waitFor();
    await press(host, "Cancel");
    await host.getByLabel("Words of Pop").fill("lean");
    await pressAndConfirm(host, "Show the results");
    const ranking = textsOf(television, ".ranking :is(.name, b)");
    await ranking.toEqual(["Gran", "1", "Pop", "1", "Ann", "0"]);
    await press(host, "Allow: jne");
    await host.getByText("The table allowed it").waitFor();
    expect(await host.locator("main").textContent()).not.toContain("faggot");
    await host.click("[name=unmask]");
    await host.locator(".dispute b", { hasText: "faggot" }).waitFor();
    await expectFinished(host);
    await expectFinished(television);

    // The game is over before Ann's last word arrives, so nobody has won until the host has decided.
    await pressAndConfirm(host, "End the game");
    await textsOf(host, "main .primary").toEqual(["Finish without them"]);
    for (const screen of [host, television]) {
      await textsOf(screen, ".silent").toEqual([expect.stringMatching(/: Ann$/)]);
      await textsOf(screen, ".winner, .podium").toEqual([expect.stringContaining("Late words")]);
    }
    await textsOf(host, ".standings caption").toEqual(["Provisional totals"]);
    await press(host, "Table");
    await host.locator("dialog .seats").waitFor();
    expect(await host.getByRole("button", { name: "New game" }).count()).toBe(0);
    await closeDialogs(host);
    await press(host, "Finish without them");
    await television.locator(".podium").waitFor();
    await ann.context().setOffline(false);
    await textsOf(host, ".late-words [lang]").toEqual(["cleaner"]);
    await textsOf(television, ".winner").toEqual([expect.stringContaining("Late words")]);
    expect(await host.getByRole("button", { name: "New game" }).count()).toBe(0);
    await host.locator(".late-words .primary").press("Enter");
    await textsOf(television, ".winner").toEqual([expect.stringContaining("Ann wins the game")]);
    await textsOf(television, ".silent").toEqual([]);

    await press(host, "Table");
    await addPaperPlayer(host, "Kid");
    await host.locator("dialog .seats button", { hasText: "Kid" }).press("Enter");
    await host.getByLabel("Name", { exact: true }).fill("Kim");
    await press(host, "Rename");
    await textsOf(host, "dialog h2").toContain("Kim");
    await expectFinished(host);
    await closeDialogs(host);
    await press(host, "Words of Kim");
    await host.getByLabel("Words of Kim").fill("Total: 12");
    await press(host, "Save");
    await totalsOf(ann).toEqual(["Kim", "12", "Ann", "6", "Gran", "1", "Pop", "1"]);

    await pressAndConfirm(host, "New game");
    await host.getByRole("button", { name: "Roll and start" }).waitFor();
    expect((await api(`/${code}`)).settings).toMatchObject({ rounds: 0, target: 0 });
  }, 300_000);

  test("playing together gives each word its verdict at once, a child a nudge, and a visitor the accents", async () => {
    const { code, hostToken } = await api("", { lang: "pl", teams: 1, rules: "classic", time: 0 });
    const kid = await join(code, "Kid");
    const { token } = await api(`/${code}/players`, { name: "Mum" });
    await api(`/${code}/players/0`, { nudges: true }, hostToken);
    await api(`/${code}/rounds`, { board: "ŻÓŁW-KOTA-DOMY-LASE" }, hostToken);
    await enter(kid, ["zolw"]);
    await textsOf(kid, ".reply button").toEqual(["żołw", "żółw"]);
    await press(kid, "żółw");
    await textsOf(kid, ".reply").toEqual([expect.stringMatching(/żółw.*(turtle|tortoise)/)]);
    await press(kid, "Ż");
    await kid.locator("[name=word]").press("End");
    await kid.keyboard.type("ko ");
    await textsOf(kid, ".own-words .wrong span").toEqual(["żko"]);
    await api(`/${code}/words`, { round: 1, words: ["kot"] }, token);
    await textsOf(kid, ".table-finds li").toEqual([expect.stringContaining("kot")]);

    await press(kid, "Hint");
    const blanks = kid.locator(".letter-slots b");
    await blanks.first().waitFor();
    for (let left = await blanks.count(); left > 0; left--) await kid.locator("[name=onward]").press("Enter");
    await expectFinished(kid);
    await press(kid, "Enter the word");
    await textsOf(kid, ".together").toEqual([expect.stringMatching(/: 3 of \d+/)]);
  });

  test("a television fits 2 to 40 players in every phase", async () => {
    for (const [count, teams] of [
      [2, 0],
      [6, 0],
      [8, 2],
      [40, 8],
    ]) {
      const { code, hostToken } = await api("", { teams, time: 600 });
      const television = await site.open(`/table/${code}?tv=1`, PROJECTOR);
      const names = Array.from({ length: count }, (_, place) => `Player ${place} `.repeat(1 + 2 * (place % 2)));
      const seats = await Promise.all(names.map((name) => api(`/${code}/players`, { name })));
      const fits = async (selector, length = count) => {
        await textsOf(television, selector).toHaveLength(length);
        await timeUpPasses(television);
        expect([count, selector, await overflowing(television)]).toEqual([count, selector, []]);
      };
      await fits(".lobby-phase .ranking li");
      await api(`/${code}/rounds`, { board: BOARD }, hostToken);
      await fits(".playing-phase .ranking li");
      const hand = ({ token, player }) =>
        api(`/${code}/words`, { round: 1, words: player ? [] : ["pager"], done: true }, token);
      await Promise.all(seats.map(hand));
      await api(`/${code}/end`, {}, hostToken);
      await fits(".results-phase .ranking li");
      await api(`/${code}/finish`, {}, hostToken);
      await television.locator(".podium").waitFor();
      await fits(".awards li, .ranking li");
    }
  });

  test("the server's timer ends a round, and a player who is removed from a locked table is told", async () => {
    const { code, hostToken } = await api("", { time: 2 });
    const ann = await join(code, "Ann");
    await ann.click("[name=paper]");
    await expect.poll(async () => (await api(`/${code}`)).players[0].paper).toBe(true);
    await api(`/${code}/rounds`, { board: BOARD }, hostToken);
    await ann.locator("textarea").waitFor();
    expect(await ann.locator("[name=paper]").count()).toBe(0);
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
    expect(await page.getByRole("link", { name: "One phone" }).getAttribute("href")).toBe("/score");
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
});
