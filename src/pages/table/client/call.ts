import { withQuery } from "../../../api/address.ts";

const PATIENCE_MS = 10_000;
/** For a 429 that names no time, as Cloudflare's own does once the day's requests are spent. */
const LIMITED_SECONDS = 60;

export type Reply<Body> =
  | { readonly kind: "answer"; readonly body: Body }
  /** The table's own refusal, which the same request would meet again. */
  | { readonly kind: "refusal"; readonly code: string; readonly detail: string }
  /** It says nothing of the request, which is therefore worth sending again. `isLimited` is a 429. */
  | { readonly kind: "failure"; readonly isLimited: boolean; readonly detail?: string | undefined };

let quietUntil = 0;

/** How much longer the server's `Retry-After` asks this page to send nothing of its own accord. */
export const quietMs = (): number => Math.max(0, quietUntil - Date.now());

/** The host's screen is often the projector, so it too asks for masked views. */
export const tableAddress = (path: string, query: Record<string, string | undefined> = {}) =>
  withQuery(`/api/tables${path}`, { ui: document.documentElement.lang, brief: "1", masked: "1", ...query });

/** Calls a route under /api/tables: a POST if it has a body. It never rejects. */
export async function call<Body>(address: string, token?: string, body?: object): Promise<Reply<Body>> {
  try {
    const response = await fetch(address, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      signal: AbortSignal.timeout(PATIENCE_MS),
      // Words that are sent as the phone locks must outlive the page.
      ...(body && { method: "POST", body: JSON.stringify(body), keepalive: document.hidden }),
    });
    if (response.ok) return { kind: "answer", body: await response.json() };
    const { code, detail } = await response.json().catch(() => ({}));
    const isLimited = response.status === 429;
    if (!isLimited && response.status < 500 && typeof detail === "string") return { kind: "refusal", code, detail };
    quietUntil = Date.now() + 1000 * (Number(response.headers.get("Retry-After")) || (isLimited ? LIMITED_SECONDS : 0));
    return { kind: "failure", isLimited, detail };
  } catch {
    return { kind: "failure", isLimited: false };
  }
}

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
export const randomKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");
