import { HttpRefusal, problemOf } from "../api/problem.ts";
import { HTTP_TEXTS } from "../texts/http.ts";
import type { Reader } from "../texts/readers.ts";
import type { AppContext } from "./env.ts";

/** No route reads a cookie, so any origin may call. */
export const OPEN_HEADERS = {
  "Access-Control-Allow-Origin": "*",
  "X-Content-Type-Options": "nosniff",
};

const UNCACHED_HEADERS = { ...OPEN_HEADERS, "Content-Type": "application/json", "Cache-Control": "no-store" };
const CACHED_HEADERS = { ...UNCACHED_HEADERS, "Cache-Control": "public, max-age=3600" };

export function uncachedJson(body: unknown, status = 200): Response {
  return new Response(JSON.stringify(body), { status, headers: UNCACHED_HEADERS });
}

/** Copying a `Headers` costs a Worker less than reading an object, so those of the latest release are kept. */
let latest: { readonly release: string; readonly headers: Headers } | undefined;

/** An answer that depends on nothing but its address and the release, which is therefore its ETag. */
export function cachedJson(c: AppContext, body: unknown): Response {
  const { release } = c.env;
  if (release === undefined) return new Response(JSON.stringify(body), { headers: CACHED_HEADERS });
  if (latest?.release !== release)
    latest = { release, headers: new Headers({ ...CACHED_HEADERS, ETag: `W/"${release}"` }) };
  const { headers } = latest;
  return isKnown(c, `"${release}"`) ? notModified(headers) : new Response(JSON.stringify(body), { headers });
}

/** The body, or 304 when the caller has it already. Tags are weak, since the body may be compressed on its way. */
export function conditional(
  c: AppContext,
  etag: `W/"${string}"`,
  shared: Readonly<Record<string, string>>,
  body: () => string | Uint8Array<ArrayBuffer>,
): Response {
  const headers = { ...shared, ETag: etag };
  return isKnown(c, etag.slice("W/".length)) ? notModified(headers) : new Response(body(), { headers });
}

const notModified = (headers: Headers | Record<string, string>) => new Response(null, { status: 304, headers });

function isKnown(c: AppContext, tag: string): boolean {
  const known = c.req.header("If-None-Match");
  return known !== undefined && (known === "*" || known.includes(tag));
}

export function problemResponse(error: unknown, reader: Reader): Response {
  const problem = problemOf(error, HTTP_TEXTS[reader]);
  const headers = {
    ...UNCACHED_HEADERS,
    "Content-Type": "application/problem+json",
    "Content-Language": reader,
    "Access-Control-Expose-Headers": "Retry-After, Allow",
    ...(error instanceof HttpRefusal && error.headers),
  };
  return new Response(JSON.stringify(problem), { status: problem.status, headers });
}
