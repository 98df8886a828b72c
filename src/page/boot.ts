// Runs inline before anything is drawn: marks the page as scripted, and sends readers to the copy in their language.
import { firstReader } from "../app/pages/choose-reader.ts";
import { stored } from "./shared/storage.ts";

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

const { url, named } = neutralAddress();
const wanted = named ?? savedReader.read() ?? firstReader(navigator.languages) ?? "en";
const target = addressIn(wanted);
if (wanted !== root.lang && target !== location.href) location.replace(target);
// Whoever is sent this address gets their own language.
else if (named) history.replaceState(history.state, "", url);

root.classList.add("scripted");
// If the scripts cannot be loaded, the plain form is still there.
addEventListener(
  "error",
  ({ target }) => target instanceof HTMLScriptElement && root.classList.remove("scripted"),
  true,
);

addEventListener("click", (event) => {
  const reader = event.target instanceof HTMLAnchorElement && firstReader([event.target.hreflang]);
  if (!reader) return;
  event.preventDefault();
  savedReader.write(reader);
  location.replace(addressIn(reader));
});
