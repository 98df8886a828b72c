// Runs inline before anything is drawn: sends readers to the copy in their language, or else starts this copy's scripts.
import { firstReader } from "../ui/choose-reader.ts";
import { stored } from "./storage.ts";

const root = document.documentElement;
const savedReader = stored("reader", 1, (data) => firstReader([data]));

/** This address with no reader in it, and the reader that it named. */
function neutralAddress() {
  const url = new URL(location.href);
  const [, first, ...rest] = url.pathname.split("/");
  const inPath = firstReader([first]);
  const named = firstReader([url.searchParams.get("ui"), inPath]);
  if (inPath) url.pathname = rest.join("/");
  if (url.searchParams.has("ui")) url.searchParams.delete("ui");
  return { url, named };
}

function addressIn(reader: string): string {
  const { url } = neutralAddress();
  if (/^\/(play|score|credits)?$/.test(url.pathname)) url.pathname = `/${reader}${url.pathname}`;
  else url.searchParams.set("ui", reader);
  return url.href;
}

/** The markup does not name them, or a reader who is sent on would download this copy's texts as well. */
function loadModules(): void {
  const modules = document.currentScript?.dataset.modules?.split(" ") ?? [];
  const add = (tag: string, properties: object) =>
    document.head.append(Object.assign(document.createElement(tag), properties));
  for (const href of modules) add("link", { rel: "modulepreload", href });
  // If they cannot be loaded, the plain form is still there.
  const onerror = () => root.classList.remove("scripted");
  const [src] = modules;
  if (src) addEventListener("DOMContentLoaded", () => add("script", { type: "module", src, onerror }));
}

root.classList.add("scripted");
const { url, named } = neutralAddress();
const wanted = named ?? savedReader.read() ?? firstReader(navigator.languages) ?? "en";
const target = addressIn(wanted);
if (wanted !== root.lang && target !== location.href) location.replace(target);
else {
  // Whoever is sent this address gets their own language.
  if (named) history.replaceState(history.state, "", url);
  loadModules();
}

addEventListener("click", (event) => {
  const reader = event.target instanceof HTMLAnchorElement && firstReader([event.target.hreflang]);
  if (!reader) return;
  event.preventDefault();
  savedReader.write(reader);
  location.replace(addressIn(reader));
});
