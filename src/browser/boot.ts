// Runs before anything is drawn: sends readers to the copy in their language, or else starts this copy's scripts.
import { firstReader } from "../texts/readers.ts";
import { stored, unlessBlocked } from "./storage.ts";

const root = document.documentElement;
/** `path` is there on a static page, and names no reader. */
const { path, modules } = document.currentScript?.dataset ?? {};
const savedReader = stored("reader", 1, (data) => firstReader([data]));

/** The history's state on its way to the page in another language. The page that wrote it gave it a version. */
const CARRIED = "boggle-buddy:carried";

/** This address with no reader in it, and the reader that it named. */
function neutralAddress() {
  const url = new URL(location.href);
  const [, first, ...rest] = url.pathname.split("/");
  const inPath = firstReader([first]);
  const named = firstReader([url.searchParams.get("ui"), inPath]);
  if (inPath) url.pathname = rest.join("/");
  if (url.searchParams.has("ui")) url.searchParams.delete("ui");
  return { url, named, isStatic: url.pathname.replace(/(.)\/$/, "$1") === path };
}

function addressIn(reader: string): string {
  const { url, isStatic } = neutralAddress();
  if (isStatic) url.pathname = `/${reader}${path}`;
  else url.searchParams.set("ui", reader);
  return url.href;
}

function goTo(address: string): void {
  if (history.state) unlessBlocked(() => sessionStorage.setItem(CARRIED, JSON.stringify(history.state)));
  location.replace(address);
}

function takeCarried(): unknown {
  const state = JSON.parse(sessionStorage.getItem(CARRIED) ?? "null");
  sessionStorage.removeItem(CARRIED);
  return state;
}

/** The entry, then its texts. The markup starts neither, since a reader who is sent on has no use for them. */
function loadModules(addresses: string[]): void {
  const add = (tag: string, properties: object) =>
    document.head.append(Object.assign(document.createElement(tag), properties));
  for (const href of addresses) add("link", { rel: "modulepreload", href });
  // If they cannot be loaded, the plain form is still there.
  const onerror = () => root.classList.remove("scripted", "opening");
  addEventListener("DOMContentLoaded", () => add("script", { type: "module", src: addresses[0], onerror }));
}

root.classList.add("scripted");
const { url, named, isStatic } = neutralAddress();
const wanted = named ?? savedReader.read() ?? firstReader(navigator.languages) ?? "en";
const target = addressIn(wanted);
if (wanted !== root.lang && target !== location.href) goTo(target);
else {
  // The service worker had no page in that language, and no connection to fetch one.
  if (wanted !== root.lang) root.dataset.standsIn = "";
  // Whoever is sent this address gets their own language. A sandboxed page may not change its path.
  unlessBlocked(() => history.replaceState(unlessBlocked(takeCarried) ?? history.state, "", url));
  if (modules) loadModules(modules.split(" "));
  // A static page that stands in for another address, such as a board's, has nothing to show until its script runs.
  if (modules && path && !isStatic) root.classList.add("opening");
}

addEventListener("click", (event) => {
  const reader = event.target instanceof HTMLAnchorElement && firstReader([event.target.hreflang]);
  if (!reader) return;
  event.preventDefault();
  savedReader.write(reader);
  goTo(addressIn(reader));
});
