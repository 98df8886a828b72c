import { withQuery } from "../../../api/address.ts";

const PATIENCE_MS = 10_000;

/** A `code` comes with the table's own refusals. Without one, the server was not reached. */
export type Reply<Body> =
  | { readonly body: Body; readonly code?: undefined; readonly detail?: undefined }
  | { readonly body?: undefined; readonly code?: string; readonly detail?: string };

/** Refusals that say nothing of the request, which is therefore worth sending again. */
const PASSING = ["too-many-requests", "internal-error", "dictionary-unavailable"];

export const tableAddress = (path: string) => withQuery(`/api/tables${path}`, { ui: document.documentElement.lang });

/** Calls a route under /api/tables: a POST if it has a body. It never rejects. */
export async function call<Body>(path: string, token?: string, body?: object): Promise<Reply<Body>> {
  try {
    const response = await fetch(tableAddress(path), {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      signal: AbortSignal.timeout(PATIENCE_MS),
      // Words that are sent as the phone locks must outlive the page.
      ...(body && { method: "POST", body: JSON.stringify(body), keepalive: document.hidden }),
    });
    const answer = await response.json();
    return response.ok ? { body: answer } : { code: answer.code, detail: answer.detail };
  } catch {
    return {};
  }
}

export function isFinal(reply: Reply<unknown>): reply is { code: string; detail: string } {
  return "code" in reply && typeof reply.detail === "string" && !PASSING.includes(`${reply.code}`);
}

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
export const randomKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");
