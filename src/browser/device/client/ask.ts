import { run } from "./jobs.ts";
import { findKeptLanguages } from "./languages.ts";

/** How long the server or the device may take when the other can answer too. */
const SHORT_PATIENCE_MS = 3_000;

/** A GET of the API. The device answers when it has the language, so a slow network then delays nothing. */
export async function askApi(address: string, signal: AbortSignal): Promise<Response> {
  const url = new URL(address, location.href);
  const hasLanguage = (await findKeptLanguages()).includes(url.searchParams.get("lang") || "en");
  if (!hasLanguage) return askServer(url, signal);
  const own = askDevice(url, signal);
  const isLate = await Promise.race([
    own.then(
      () => false,
      () => false,
    ),
    new Promise((resolve) => setTimeout(resolve, SHORT_PATIENCE_MS, true)),
  ]);
  return isLate ? Promise.any([own, askServer(url, signal)]) : own;
}

/** An answer that the device is not sure of goes to the server, and stands if that gives none. */
async function askDevice(url: URL, signal: AbortSignal): Promise<Response> {
  const own = await run("answer", url.href).catch(() => undefined);
  if (own?.isFinal) return new Response(own.body, own);
  if (own?.status !== 200) return askServer(url, signal);
  const better = await askServer(url).catch(() => undefined);
  return better?.ok ? better : new Response(own.body);
}

/** The header tells the service worker that this is no page of release 1.0.0. */
export const askServer = (url: URL | string, signal = AbortSignal.timeout(SHORT_PATIENCE_MS)) =>
  fetch(url, { headers: { Accept: "application/json" }, signal });
