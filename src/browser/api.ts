import type { PageTexts } from "../texts/en/page.ts";
import { type QueryFields, withQuery } from "../ui/address.ts";

/** How long an answer may take before the network counts as absent. */
const PATIENCE_MS = 12_000;

/** Calls the API, which the service worker answers itself when it can. An error's message is fit for the reader. */
export async function callApi<Answer>(texts: PageTexts, route: string, fields: QueryFields): Promise<Answer> {
  const address = withQuery(`/api/${route}`, { ...fields, ui: document.documentElement.lang });
  let detail: string | undefined;
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const body = await response.json();
    if (response.ok) return body;
    detail = body.detail;
  } catch {
    // No answer, or not ours: a hotel's sign-in page, say.
  }
  throw new Error(detail ?? texts.unreachable);
}
