import { run } from "./jobs.ts";
import { findKeptLanguages } from "./languages.ts";

/** How long the server may take when the device has a way to do without it. */
const SHORT_PATIENCE_MS = 3_000;

/** A GET of the API. The device answers when it has the language, so a slow network then delays nothing. */
export async function askApi(address: string, signal: AbortSignal): Promise<Response> {
  const url = new URL(address, location.href);
  const hasLanguage = (await findKeptLanguages()).includes(url.searchParams.get("lang") || "en");
  const own = hasLanguage ? await run("answer", url.href).catch(() => undefined) : undefined;
  if (own?.isFinal) return new Response(own.body, own);
  if (own?.status !== 200) return askServer(url, signal);
  const better = await askServer(url).catch(() => undefined);
  return better?.ok ? better : new Response(own.body);
}

/** The header tells the service worker that this is no page of release 1.0.0. */
export const askServer = (url: URL | string, signal = AbortSignal.timeout(SHORT_PATIENCE_MS)) =>
  fetch(url, { headers: { Accept: "application/json" }, signal });
