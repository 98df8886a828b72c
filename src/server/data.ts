import { Hono } from "hono";
import { assetsOf } from "../api/data-store.ts";
import type { AppContext, AppEnv } from "./env.ts";
import { conditional, OPEN_HEADERS } from "./respond.ts";

const DATA_HEADERS = {
  ...OPEN_HEADERS,
  // Cloudflare compresses this type, outside the Worker's CPU time. It leaves application/octet-stream as it is.
  "Content-Type": "application/x-protobuf",
  "Cache-Control": "public, max-age=31536000, immutable",
  Link: '</credits>; rel="license"',
};

const DICTIONARY_KEY = /^(?:dictionary|compact)-v\d+-([\w-]{1,64})-([\da-f]{16})$/;

/** The dictionaries of release 1.0.0, by hash. Its pages know no other key, but open any file of format 1. */
const FIRST_RELEASE = new Set([
  "657cc9905ca2413c",
  "ca600de1daa4c096",
  "bdae804a1a1d7326",
  "27891d9ada5431e7",
  "697140194a014996",
  "0c0c3122c905597b",
]);

/** The built data, for browsers to keep. A key holds its content's hash, so what it names never changes. */
export const dataRoutes = new Hono<AppEnv>().get("/:key", async (c) => {
  const key = c.req.param("key");
  const asset = assetsOf(c.env.store.catalog).find((each) => each.key === key);
  if (!asset) return earlierDictionary(c, key);
  const bytes = await c.env.store.bytes(asset);
  return conditional(c, `W/"${asset.sha256}"`, DATA_HEADERS, () => bytes);
});

/** For a page that still runs an earlier release. It checks the bytes itself, so they are passed on as KV has them. */
async function earlierDictionary(c: AppContext, key: string): Promise<Response> {
  const { dictionaries } = c.env.store.catalog;
  const [, lang = "", hash = ""] = key.match(DICTIONARY_KEY) ?? [];
  // A list that the operator has removed stays in KV, but is no longer public.
  const current = Object.hasOwn(dictionaries, lang) && dictionaries[lang];
  if (!current) return c.notFound();
  const body = await c.env.archive?.get(key, "stream");
  if (body) return new Response(body, { headers: DATA_HEADERS });
  if (!FIRST_RELEASE.has(hash)) return c.notFound();
  return new Response(null, {
    status: 307,
    headers: { ...OPEN_HEADERS, Location: `/data/${(current.packed ?? current).key}` },
  });
}
