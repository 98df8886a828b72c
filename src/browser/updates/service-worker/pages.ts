import { firstReader, READERS, type Reader } from "../../../texts/readers.ts";
import { keptRelease, latestOtherRelease, PAGES } from "./files.ts";
import { ROUND_LOCK } from "./release.ts";

declare const self: ServiceWorkerGlobalScope;

/** How long a page may take before a kept one stands in for it. */
const PATIENCE_MS = 4_000;

interface Destination {
  readonly page: string;
  readonly named: Reader | undefined;
}

/** The static page that can show an address: each one reads its board or its table from `location`. */
export function destinationOf({ pathname, searchParams }: URL): Destination | undefined {
  const parts = pathname.split("/").filter((part) => part !== "");
  const inPath = READERS.find((reader) => reader === parts[0]);
  const [first = "b", ...rest] = parts.slice(inPath ? 1 : 0);
  const page = first === "b" ? "front" : first;
  if (!PAGES.includes(page) || (rest.length > 0 && first !== "b" && first !== "table")) return undefined;
  return { page, named: firstReader([searchParams.get("ui"), inPath]) };
}

/**
 * The kept page at once, so that a slow network delays nothing. The network is asked first only for a reader whose
 * pages are not kept, or while an update is being fetched. A page that is reloaded during a round stays on its release.
 */
export async function openPage(request: Request, { page, named }: Destination): Promise<Response> {
  const { installing, waiting } = self.registration;
  const isOutdated = (installing ?? waiting) !== null && !(await isRoundOn());
  // Chromium puts a switch off for minutes if a request meets it, so this worker serves its successor's pages too.
  const release = await (isOutdated && waiting ? latestOtherRelease() : keptRelease()).catch(() => undefined);
  const wanted = await release?.page(page, named ?? release.lastReader);
  if (wanted && !(isOutdated && installing)) return wanted;
  const standIn = wanted ?? (await release?.page(page, release.lastReader));
  if (!standIn) return fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetch(request).catch(() => undefined), late]);
  return response && response.status < 500 ? response : standIn;
}

export async function isRoundOn(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === ROUND_LOCK);
}
