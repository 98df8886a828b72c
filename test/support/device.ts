// What a device holds, and releases to try an update between.
import { expect } from "vitest";
import { BUNDLES } from "../../src/server/pages/bundles.generated.ts";

export const WITH_WORKER = { serviceWorkers: "allow" };

export const never = () => new Promise(() => {});

/** A promise, and the function that resolves it. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

export const isDictionary = (path) => path.startsWith("/data/compact");

/** The paths in the caches whose names start so. */
export const cachedPaths = (page, start) =>
  page.evaluate(async (start) => {
    const names = (await caches.keys()).filter((name) => name.startsWith(start));
    const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  }, start);

export const keptDictionaries = async (page) =>
  (await cachedPaths(page, "data")).flatMap((path) => path.match(/dictionary-v\d+-(\w+)/)?.[1] ?? []).sort();

export const buildOf = (page) => page.locator("body").getAttribute("data-build");

/**
 * Makes the network serve the real build as another release: with its own id, and with scripts and styles at addresses
 * of its own unless `files` names another's. As after a deploy, those of any other release are gone.
 */
export function deploy(network, name, { files = name } = {}) {
  const folder = `/assets/${files}/`;
  network.reroute = (path) =>
    path.startsWith(folder) ? path.replace(folder, "/assets/") : path.replace("/assets/", "/gone/");
  network.rewrite = (path, body) => {
    if (/^\/(data|api)\/|\.png$/.test(path)) return body;
    const renamed = `${body}`.replaceAll(BUNDLES.id, `build-${name}`).replaceAll("/assets/", folder);
    return path === "/sw.js" ? renamed.replace("files-", `files-${name}-`) : renamed;
  };
}

/** As when the player comes back to a tab. A headless browser's tabs are always in view. */
export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

export async function comeBack(page) {
  await setHidden(page, true);
  await setHidden(page, false);
}

/** Which of the registration's workers there are. */
export const workerStates = (page) =>
  expect.poll(() =>
    page.evaluate(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return [installing, waiting, active].flatMap((worker) => worker?.state ?? []);
    }),
  );

export const isOtherTable = (path) => path.includes("/meanings-other-");

/** Gives the deployed release's tables of meanings other keys, as changed ones would have. Each waits for `delay`. */
export function withOtherMeanings(network, delay) {
  const { reroute, rewrite } = network;
  network.reroute = (path) => reroute(path).replace("/meanings-other-", "/meanings-");
  network.rewrite = (path, body) =>
    path.endsWith(".js")
      ? `${rewrite(path, body)}`.replace(/meanings-(?=v\d)/g, "meanings-other-")
      : rewrite(path, body);
  network.delay = (path) => isOtherTable(path) && delay();
}

export async function reloadByConsent(page) {
  const reload = page.getByRole("button", { name: "Reload" });
  await reload.waitFor();
  await Promise.all([page.waitForEvent("load"), reload.tap()]);
  await page.locator("html[data-mounted]").waitFor({ state: "attached" });
}

/** Closes the site's last tab, and gives an empty one once the waiting service worker has taken over. */
export async function closeLastTab(page) {
  const next = await page.context().newPage();
  const session = await page.context().newCDPSession(next);
  const states = new Map();
  session.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
    for (const { versionId, status } of versions) states.set(Number(versionId), status);
  });
  await session.send("ServiceWorker.enable");
  await page.close();
  await expect.poll(() => states.get(Math.max(...states.keys()))).toBe("activated");
  return next;
}
