import { type QueryFields, withQuery } from "../api/address.ts";
import type { PageTexts } from "../texts/generated/types.ts";
import { askApi } from "./device/client/ask.ts";

/** How long an answer may take. */
const PATIENCE_MS = 12_000;

/** Calls the API, which the device answers itself when it can. An error's message is fit for the reader. */
export async function callApi<Body>(texts: PageTexts, route: string, fields: QueryFields): Promise<Body> {
  const address = withQuery(`/api/${route}`, { ...fields, ui: document.documentElement.lang });
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await askApi(address, signal).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body) return body;
  if (typeof body?.detail === "string") throw new Error(body.detail);
  if (response && !response.ok) throw new Error(texts.serverFault({ status: response.status }));
  // No answer, or not ours: a hotel's sign-in page, say.
  throw new Error(signal.aborted ? texts.tooSlow : texts.unreachable);
}
