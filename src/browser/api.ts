import { type QueryFields, withQuery } from "../api/address.ts";
import type { PageTexts } from "../texts/generated/types.ts";
import { run } from "./device/client/jobs.ts";
import { findKeptLanguages, tracked } from "./device/client/languages.ts";
import { withStandIn } from "./stand-in.ts";

/** How long the server may take. */
const PATIENCE_MS = 12_000;

interface Answer {
  readonly status: number;
  /** Undefined if it is no JSON: a hotel's sign-in page, say. */
  readonly body: { readonly detail?: unknown } | undefined;
}

/** The question was fine, and whoever was asked could not answer it. */
const isFault = ({ status }: Answer) => status === 429 || status >= 500;

/**
 * A GET of the API. The device answers when it has the language, so a slow network then delays nothing. It also steps in
 * for a server that is down or has spent its day's requests. An error's message is fit for the reader.
 */
export async function callApi<Body>(texts: PageTexts, route: string, given: QueryFields): Promise<Body> {
  const fields = { ...given, ui: document.documentElement.lang };
  const lang = given.lang || "en";

  async function askDevice(mayDownload: boolean): Promise<Answer> {
    const answer = await run("answer", { route, fields, mayDownload, textFolder: document.body.dataset.texts ?? "" });
    if (isFault(answer)) throw new Error(texts.unreachable);
    return answer;
  }
  async function askServer(): Promise<Answer> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(withQuery(`/api/${route}`, fields), { signal }).catch(() => undefined);
    if (!response) throw new Error(signal.aborted ? texts.tooSlow : texts.unreachable);
    const answer = { status: response.status, body: await response.json().catch(() => undefined) };
    return isFault(answer) ? tracked(lang, askDevice(true)).catch(() => answer) : answer;
  }

  const isKept = (await findKeptLanguages()).includes(lang);
  const { status, body } = await (isKept
    ? withStandIn(askDevice(false), askServer).catch(() => Promise.reject(new Error(texts.unreachable)))
    : askServer());
  if (status === 200 && body) return body as Body;
  if (typeof body?.detail === "string") throw new Error(body.detail);
  throw new Error(status === 200 ? texts.unreachable : status === 429 ? texts.tooBusy : texts.serverFault({ status }));
}
