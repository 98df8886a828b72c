// A duel in a link, and a round in another site's frame.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { HOME_HOST } from "../../scripts/pages/browser.ts";
import { hasBrowser, useSite } from "../support/browser.ts";
import { BOARD, expectAccessible, finish, press, startGame, textOf, textsOf, typeWords } from "./play-moves.ts";

const site = useSite();
const wordsIn = (page, list) =>
  expect.poll(() => page.locator(`${list} button`).evaluateAll((all) => all.map(({ value }) => value).sort()));
const standings = (page) =>
  expect.poll(async () =>
    (await page.locator(".duel-standings li").allInnerTexts()).map((row) => row.replace(/\s+/g, " ")),
  );

/** Signs the result, and gives the path of its link. */
async function send(page, button, name) {
  await press(page, button);
  await page.getByLabel("Your name").fill(name);
  const link = new URL((await page.getByLabel("Link", { exact: true }).inputValue()).split(" ").at(-1));
  expect(await page.getByText("Picture of the board").count()).toBe(0);
  await press(page, "Close");
  return link.pathname + link.search;
}

test.skipIf(!hasBrowser)(
  "a duel goes there and back between two browsers, and a cut link joins the standings",
  async () => {
    // Over plain HTTP, as on a home network.
    const ada = await site.newPage({ baseURL: site.url.replace("127.0.0.1", HOME_HOST) });
    await startGame(ada, `board=${BOARD}&lang=en&time=600`);
    await press(ada, "Hint");
    await typeWords(ada, "cleaner", "lean", "xyz");
    await finish(ada);
    const challenge = await send(ada, "Challenge someone", "<i>Ada");
    const preview = await (await fetch(site.url + challenge)).text();
    expect(preview).toContain('"og:title" content="&lt;i>Ada scored 10 points. Can you beat that? · 4×4 · English"');
    expect(preview).not.toMatch(/OEET|cleaner|<i>Ada/);

    const bo = await site.open(challenge, { locale: "en-GB" });
    await textOf(bo, "#invitation").toMatch(/<i>Ada scored 10 points[\s\S]*10\smin/);
    expect(await bo.locator(".tile").count()).toBe(0);
    await press(bo, "Start");
    await bo.locator("#field").waitFor();
    await typeWords(bo, "lean", "pager", "open");
    await finish(bo);
    await textOf(bo, "#verdict").toBe("You won!");
    await standings(bo).toEqual(["1 You 3 words 13 points", "2 <i>Ada 2 words · Hints used: 1 10 points"]);
    await wordsIn(bo, "#only-mine").toEqual(["open", "pager"]);
    await wordsIn(bo, "#only-theirs").toEqual(["cleaner"]);
    await wordsIn(bo, "#both").toEqual(["lean"]);
    await bo.click("#only-theirs button");
    await textOf(bo, "dialog .meaning").toMatch(/clean/);
    await press(bo, "Close");
    const answer = await send(bo, "Send your result", "Bo");

    await ada.goto(answer);
    await textOf(ada, "#verdict").toBe("You lost this time");
    await ada.reload();
    await wordsIn(ada, "#only-theirs").toEqual(["open", "pager"]);

    const cy = await site.open(answer.slice(0, -3));
    await textOf(cy, "#invitation").toMatch(/cut short: 1 of the sender’s words is missing[\s\S]*Bo challenges you/);
    await press(cy, "Start");
    await cy.locator("#field").waitFor();
    await typeWords(cy, "zzz", "zzzz");
    await finish(cy);
    await textOf(cy, "#duel").toMatch(/Bo[\s\S]*≥ 9 points[\s\S]*cut short/);
    await ada.goto(await send(cy, "Send your result", "Cy"));
    await standings(ada).toEqual([
      "1 Bo 3 words 13 points",
      "2 You 2 words · Hints used: 1 10 points",
      "3 Cy 0 words −2 points",
    ]);
    await ada.getByRole("button", { name: /Bo/ }).click();
    await textOf(ada, "#only-theirs h3").toBe("Only Bo (2)");
    await expectAccessible(ada);
  },
);

/** A blog on another origin, which shows the HTML. */
async function serveBlog(html) {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

test.skipIf(!hasBrowser)(
  "a snippet plays a round on another origin, apart from all that the player keeps",
  async () => {
    const page = await site.newPage({ serviceWorkers: "allow" });
    await startGame(page, "board=CHAT-MISE&lang=fr&goal=chat,mise&clues=translations&clue=&clue=a+bet");
    await typeWords(page, "chat");
    await finish(page);
    await press(page, "Challenge someone");
    const snippet = await page.getByLabel("HTML code").inputValue();
    const kept = () => page.evaluate(() => ({ ...localStorage }));
    await expect.poll(kept).toHaveProperty("boggle-buddy:my-words");
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.goto("/robots.txt");
    const before = await kept();

    // Its owner allows the frame as little as a round can do with.
    await page.goto(await serveBlog(snippet.replace("<iframe", '<iframe sandbox="allow-scripts"')));
    const frame = page.frameLocator("iframe");
    await press(frame, "Start");
    await textsOf(frame, ".slots button > :first-child").toEqual(["cat", "a bet"]);
    await frame.locator("#word").fill("chat");
    await frame.locator("#word").press("Enter");
    for (const cell of [4, 5, 6, 7]) await frame.locator(`[data-cell="${cell}"]`).click();
    await press(frame, "Enter the word");
    await textOf(frame, ".outcome").toMatch(/You found them all!\s+2 of 2/);
    expect(await frame.locator("main").innerText()).not.toMatch(/practice|My words/);

    // With no sandbox of the owner's, ours holds. A French visitor gets a French page.
    await page.goto(await serveBlog(`<iframe src="${site.url}/embed?size=5&ui=fr" width="420" height="640"></iframe>`));
    await frame.locator("html[lang=fr] #invitation .primary").click();
    await textsOf(frame, "#field .tile").toHaveLength(25);
    await expect(frame.locator("html").evaluate(() => localStorage.length)).rejects.toThrow(/sandboxed/);
    await page.goto("/robots.txt");
    expect(await kept()).toEqual(before);

    const ancestors = async (path) =>
      (await fetch(site.url + path)).headers.get("Content-Security-Policy").match(/frame-ancestors [^;,]*/g);
    for (const path of ["/", "/play", "/fr/play", "/game?seed=a", "/words", "/b/embed"]) {
      expect(await ancestors(path), path).toEqual(["frame-ancestors 'none'"]);
    }
  },
);
