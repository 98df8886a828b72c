// The main path of each page, in WebKit and in Firefox.
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { PAGES } from "../../src/server/pages/static-pages.ts";
import { deploy } from "../support/device.ts";
import { startNetwork } from "../support/network.ts";
import { startServer } from "../support/server.ts";
import { startFirefox, startWebKit } from "./drivers.ts";
import { ENTER, playerOf } from "./player.ts";

const BOARD = "OEET-SPAG-JNEL-VERC";

/** By page name. */
const MAIN_PATHS = {
  async front({ open, fill, press, text }) {
    await open("/");
    await fill('[data-cell="0"]', "oeetspagjnelverc");
    await fill("[name=word]", `pager${ENTER}`);
    await text("#answer").toContain("“pager” is valid: 5 points.");
    await press("Meaning");
    await text("dialog").toMatch(/beep|device/);
    await open(`/b/${BOARD}?word=clea`);
    await press("Hint");
    await text(".guide .chips").toContain("N");
  },
  async play({ open, click, swipe, type, text, waitFor }, board = BOARD) {
    await open(`/play?board=${board}&lang=en&rules=letters`);
    await click("#invitation .primary");
    await waitFor("#field .tray");
    await swipe([11, 10, 6, 9]);
    await text("#score").toBe("4");
    await type(`pager${ENTER}`);
    await text("#score").toBe("9");
    await click(".meters > .icon");
    await click(".paused > :nth-child(3)");
    await text("#points").toMatch(/^9 points/);
  },
  async embed({ open, click, type, text, waitFor }) {
    await open(`/embed?board=${BOARD}`);
    await click("#invitation .primary");
    await waitFor("#field .tray");
    await type(`pager${ENTER}`);
    await text("#score").toBe("5");
  },
  async words(player) {
    const { open, text } = player;
    await MAIN_PATHS.play(player, "OEET-SPAG-JNEL-VERS");
    await open("/words");
    await text("#longest").toMatch(/pager$/);
  },
  async make({ open, fill, press, text }) {
    await open("/make");
    await fill("[name=words]", "cat dog bird");
    await press("Make the board");
    await text("#outcome .chips").toMatch(/cat[\s\S]*dog[\s\S]*bird/);
  },
  async print({ open, press, text }) {
    await open(`/print?board=${BOARD}&goal=pager,lean`);
    await press("Answer key");
    await text(".paths").toMatch(/pager[\s\S]*lean/);
  },
  async score({ open, fill, press, text }) {
    await open(`/score?board=${BOARD}&rules=classic`);
    await text(".tray").toMatch(/O\s*E\s*E\s*T/);
    await fill(".seat textarea", "cleaner speak");
    await press("Score the round");
    await text(".standings").toMatch(/\b5\b/);
  },
  async table({ open, fill, type, press, click, text, waitFor, value }) {
    await open("/table");
    await click("button.choice", "Several phones");
    await click("label span", "Playing too?");
    await type(`Ann${ENTER}`);
    await waitFor(".seats li");
    await press("Roll and start");
    await waitFor("[name=word]");
    const table = `/api/tables/${await value('location.pathname.split("/").at(-1)')}`;
    const { board } = await api(table);
    const [{ word }] = (await api(`/api/solve?rules=classic&board=${board}`)).words;
    await fill("[name=word]", word + ENTER);
    await expect.poll(async () => (await api(table)).players[0].count).toBe(1);
    await press("End the round");
    await click("dialog .primary");
    await text(".list summary").toMatch(/Ann\s*[1-9]/);
  },
  async api({ open, click, text }) {
    await open("/api");
    await click("main button.primary");
    await text("output:not(:empty)").toMatch(/^20[01]/);
  },
  async credits({ open, text }) {
    await open("/credits");
    await text("main").toContain("SCOWL");
  },
  async offline({ open, text }) {
    await open("/offline");
    await text("main").toContain("No connection");
  },
};

let server;
let network;
const api = async (path) => (await fetch(server.url + path)).json();

beforeAll(async () => {
  server = await startServer();
  network = await startNetwork(server.url);
});
afterEach(() => network.reset());
afterAll(async () => {
  network?.stop();
  await server?.stop();
});

test("every page has a main path", () => {
  expect(Object.keys(MAIN_PATHS).sort()).toEqual(PAGES.map(({ name }) => name).sort());
});

describe.each([
  ["WebKit", startWebKit],
  ["Firefox", startFirefox],
])("%s", (_name, startBrowser) => {
  let browser;
  let player;
  beforeEach(async () => {
    browser ??= await startBrowser();
    player = playerOf(browser, network.url);
  });
  // The drivers tap at a place, and cannot tell what they hit. So a failure is shown, and the next test gets a new browser.
  afterEach(async ({ task }) => {
    if (task.result.state !== "fail") return;
    console.error(await player.value("[location.href, document.body.innerText]").catch(String));
    await browser?.quit().catch(String);
    browser = undefined;
  });
  afterAll(() => browser?.quit());

  test.each(Object.keys(MAIN_PATHS))("%s", async (page) => {
    await MAIN_PATHS[page](player);
    expect(await player.value("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
  });

  test("offline, and through an update", async () => {
    const { open, press, text, value, waitFor } = player;
    await open("/b/ME-RE?lang=fr");
    await waitFor("html[data-offline~=pages][data-offline~=fr]");
    network.isDown = true;
    await open("/b/AM-IS?lang=fr&word=ami");
    await press("Meaning");
    await text("dialog").toContain("friend");

    network.isDown = false;
    deploy(network, "next");
    await open("/b/AM-IS?lang=fr&word=mais");
    await press("Reload");
    await expect.poll(() => value("document.body.dataset.build")).toBe("build-next");
    await text("#answer").toContain("is valid");
  });
});
