import { describe, expect, test } from "vitest";
import { BUNDLES } from "../../src/server/pages/bundles.generated.ts";
import { hasBrowser, readyOffline, useSite } from "../support/browser.ts";
import {
  address,
  answer,
  BOARD,
  button,
  check,
  chooseList,
  faces,
  listedWords,
  paste,
  unfold,
} from "../support/front-page.ts";
import { startServer } from "../support/server.ts";

const site = useSite();
const NEVER_OPENED = "/b/SNRT-OIEL-EQuTT-RSAT?rules=classic";
const dictionaryRequests = () => site.network.requests.filter((path) => path.startsWith("/data/dictionary"));

async function visit(start = "/") {
  const page = await site.open(start, { serviceWorkers: "allow" });
  await readyOffline(page);
  return page;
}

/** Browsers stop an idle service worker, and what it held in memory goes with it. */
async function stopServiceWorker(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
}

/** Leaves the site, and waits until the service worker that was waiting has taken over. */
async function leaveUntilUpdated(page) {
  const watcher = await page.context().newCDPSession(await page.context().newPage());
  const statuses = new Map();
  watcher.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
    for (const { versionId, status } of versions) statuses.set(versionId, status);
  });
  await watcher.send("ServiceWorker.enable");
  await expect.poll(() => [...statuses.values()]).toContain("installed");
  const [waiting] = [...statuses].find(([, status]) => status === "installed");
  await page.goto("about:blank");
  await expect.poll(() => statuses.get(waiting)).toBe("activated");
}

describe.skipIf(!hasBrowser)("offline", () => {
  test("after one visit everything works with the server stopped", async () => {
    const server = await startServer();
    const page = await visit(server.url).finally(() => server.stop());
    await stopServiceWorker(page);
    await page.goto(`${server.url}${NEVER_OPENED}&word=quite`);
    await answer(page).toContain("“quite” is valid: 2 points.");
    await button(page, "Hint").tap();
    await answer(page).toContain("Words start with:");
    await unfold(page, "words");
    await page.locator("[name=pick][value=quiet]").tap();
    await page.getByText("The meaning needs a connection.").waitFor();
    await button(page, "Close").tap();
    await paste(page, "oeet spag jnel verc");
    await address(page).toContain(BOARD);
    await button(page, "Share").tap();
    await page.locator(".qr").waitFor();
    await page.getByRole("dialog").press("Escape");
    await chooseList(page, "pag");
    await unfold(page, "words");
    await expect.poll(() => listedWords(page)).toEqual(["pag"]);
    await page.getByRole("link", { name: "Español" }).tap();
    await button(page, "Comprobar").waitFor();
  });

  test("the page is installable", async () => {
    const page = await visit();
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    const { icons, display } = await (await fetch(`${site.url}/manifest.webmanifest`)).json();
    expect(display).toBe("standalone");
    for (const { src, type } of icons)
      expect((await fetch(site.url + src)).headers.get("Content-Type")).toContain(type);
  });

  test("a network that never answers delays nothing", async () => {
    const page = await visit();
    site.network.delay = () => new Promise(() => {});
    await page.goto(NEVER_OPENED);
    await check(page, "quite");
    await answer(page).toContain("is valid");
  });

  test("a language that is not on the device still shows its board, and says what is missing", async () => {
    const page = await visit();
    await site.offline(async () => {
      await page.goto("/b/ME-RE?lang=fr&word=mere");
      await answer(page).toContain("There is no connection");
      expect(await faces(page)).toBe("ME-RE");
    });
    await button(page, "Try again").tap();
    await answer(page).toContain("mère");
  });

  test("the dictionary is fetched once, after the page has loaded", async () => {
    const page = await site.newPage({ serviceWorkers: "allow" });
    const whenAsked = [];
    site.network.delay = async (path) => {
      if (!path.startsWith("/data/dictionary")) return;
      whenAsked.push(
        await page.evaluate(() => [document.readyState, performance.getEntriesByType("paint").length > 0]),
      );
    };
    await page.goto("/");
    await readyOffline(page);
    await page.reload();
    await readyOffline(page);
    expect(whenAsked).toEqual([["complete", true]]);
  });

  test("under Save-Data it is fetched only on request", async () => {
    const page = await site.newPage({ serviceWorkers: "allow" });
    await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
    await page.goto(BOARD);
    await unfold(page, "options");
    const download = button(page, "Download the words for offline use");
    await download.waitFor();
    await check(page, "pager");
    await answer(page).toContain("is valid");
    expect(dictionaryRequests()).toEqual([]);
    await download.tap();
    await page.getByText("Ready to use offline.").waitFor();
    expect(dictionaryRequests()).toHaveLength(1);
  });

  test.each(["changed", "cut short"])("a cached dictionary that is %s is fetched again", async (damage) => {
    const page = await visit();
    await page.evaluate(async (damage) => {
      const cache = await caches.open("data");
      const [request] = await cache.keys();
      const bytes = new Uint8Array(await (await cache.match(request)).arrayBuffer());
      await cache.put(request, new Response(damage === "changed" ? bytes.fill(7, 9000, 90_000) : bytes.slice(0, 999)));
    }, damage);
    await stopServiceWorker(page);
    await page.goto(`${BOARD}?word=cleaner`);
    await answer(page).toContain("is valid");
    expect(dictionaryRequests()).toHaveLength(2);
    await stopServiceWorker(page);
    await site.offline(async () => {
      await page.goto(`${BOARD}?word=pager`);
      await answer(page).toContain("is valid");
    });
  });

  test("a download that is always damaged is never kept or trusted, and the server answers instead", async () => {
    site.network.rewrite = (path, body) => (path.startsWith("/data/") ? body.fill(7, 9000, 90_000) : body);
    const page = await site.open(BOARD, { serviceWorkers: "allow" });
    await expect.poll(() => dictionaryRequests().length).toBe(2);
    await expect.poll(() => page.evaluate(async () => (await (await caches.open("data")).keys()).length)).toBe(0);
    await check(page, "cleaner");
    await answer(page).toContain("is valid");
    expect(dictionaryRequests()).toHaveLength(2);
  });

  test("an update waits until no page runs the old code, then replaces code and data together", async () => {
    // The first build is the real one under other names.
    const [key] = Object.values((await (await fetch(`${site.url}/api/languages`)).json()).languages)
      .filter(({ lang }) => lang === "en")
      .map(({ asset }) => asset.key);
    const oldKey = key.replace(/\w+$/, "0123456789abcdef");
    site.network.reroute = (path) => path.replace(oldKey, key);
    site.network.rewrite = (path, body) =>
      path === "/sw.js" ? `${body}`.replaceAll(BUNDLES.id, "old").replaceAll(key, oldKey) : body;
    const page = await visit();
    const other = await page.context().newPage();
    await other.goto(BOARD);
    const kept = () =>
      page.evaluate(async () => {
        const data = (await (await caches.open("data")).keys()).map(({ url }) => url.split("/").pop());
        return [...(await caches.keys()), ...data].filter((name) => name !== "data").sort();
      });
    expect(await kept()).toEqual([oldKey, "files-old"]);

    site.network.reset();
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => undefined));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
      .toBe(true);
    await site.offline(async () => {
      await page.goto(`${BOARD}?word=pager`);
      await answer(page).toContain("is valid");
      expect(await kept()).toEqual([oldKey, key, `files-${BUNDLES.id}`, "files-old"].sort());

      await other.close();
      await page.goto(`${BOARD}?word=open`);
      await answer(page).toContain("“open” is valid");
      expect(await kept()).toContain("files-old");

      await leaveUntilUpdated(page);
      await page.goto(`${BOARD}?word=cleaner`);
      await answer(page).toContain("“cleaner” is valid");
      await expect.poll(kept).toEqual([key, `files-${BUNDLES.id}`]);
    });
  });
});
