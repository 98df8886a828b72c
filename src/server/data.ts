import { Hono } from "hono";
import { dictionaryAssets } from "../api/data-store.ts";
import type { AppEnv } from "./env.ts";
import { conditional, OPEN_HEADERS } from "./respond.ts";

/** Static files under /data have them too. */
export const DATA_HEADERS = {
  ...OPEN_HEADERS,
  "Cache-Control": "public, max-age=31536000, immutable",
  Link: '</credits>; rel="license"',
};

/** Cloudflare compresses this type, outside the Worker's CPU time. It leaves application/octet-stream as it is. */
export const DICTIONARY_TYPE = { "Content-Type": "application/x-protobuf" };

const DICTIONARY_KEY = /^(?:dictionary|compact)-v\d+-([\w-]{1,64})-[\da-f]{16}$/;

/** The dictionaries that are no static file. A key holds its content's hash, so what it names never changes. */
export const dataRoutes = new Hono<AppEnv>().get("/:key", async (c) => {
  const { store, archive } = c.env;
  const key = c.req.param("key");
  const headers = { ...DATA_HEADERS, ...DICTIONARY_TYPE };
  const asset = dictionaryAssets(store.catalog).find((each) => each.key === key);
  if (asset) {
    const bytes = await store.bytes(asset);
    return conditional(c, `W/"${asset.sha256}"`, headers, () => bytes);
  }
  // A page whose player has not tapped Reload yet asks for its own release's. A removed list is no longer public.
  const isListed = Object.hasOwn(store.catalog.dictionaries, key.match(DICTIONARY_KEY)?.[1] ?? "");
  const body = isListed && (await archive?.get(key, "stream"));
  return body ? new Response(body, { headers }) : c.notFound();
});
