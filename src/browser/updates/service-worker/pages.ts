import { firstReader, READERS } from "../../../texts/readers.ts";
import { keptPage, lastReader, PAGES } from "./files.ts";

/** How long the network may take before a kept page stands in. */
const PATIENCE_MS = 4_000;

/** The addresses that the Worker renders, by their first part, with the static page that can show them too. */
const RENDERED: Readonly<Record<string, string>> = { b: "front", game: "play", table: "table" };

/** The static page that can show an address, and the reader that it names. Each page reads the rest from `location`. */
function destinationOf({ pathname, searchParams }: URL) {
  const parts = pathname.split("/").filter((part) => part !== "");
  const inPath = READERS.find((reader) => reader === parts[0]);
  const [first = "front", ...rest] = parts.slice(inPath ? 1 : 0);
  const page = Object.hasOwn(RENDERED, first) ? RENDERED[first] : PAGES.find((name) => name === first && !rest[0]);
  return { page, named: firstReader([searchParams.get("ui"), inPath]) };
}

/** The kept page at once, so that a slow network delays nothing. Any other address is the network's to answer. */
export async function openPage(request: Request): Promise<Response> {
  const { page, named } = destinationOf(new URL(request.url));
  const last = await lastReader();
  if (!last) return fetch(request);
  const wanted = await keptPage(page ?? "offline", named ?? last);
  if (page && wanted) return wanted;
  const standIn = wanted ?? (await keptPage(page ?? "offline", last));
  if (!standIn) return fetch(request);
  if (!page) return fetch(request).catch(() => standIn);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetch(request).catch(() => undefined), late]);
  return response && response.status < 500 && response.status !== 429 ? response : standIn;
}
