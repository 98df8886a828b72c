import { Hono } from "hono";
import type { AppEnv } from "./env.ts";
import { conditional, OPEN_HEADERS } from "./respond.ts";
import { assetsOf } from "./store.ts";

const DATA_HEADERS = {
  ...OPEN_HEADERS,
  // Cloudflare compresses this type, outside the Worker's CPU time. It leaves application/octet-stream as it is.
  "Content-Type": "application/x-protobuf",
  "Cache-Control": "public, max-age=31536000, immutable",
  Link: '</credits>; rel="license"',
};

/** The built data, for browsers to keep. A key holds its content's hash, so what it names never changes. */
export const dataRoutes = new Hono<AppEnv>().get("/:key", async (c) => {
  const key = c.req.param("key");
  const asset = assetsOf(c.env.store.catalog).find((each) => each.key === key);
  if (!asset) return c.notFound();
  const bytes = await c.env.store.bytes(asset);
  return conditional(c, `W/"${asset.sha256}"`, DATA_HEADERS, () => bytes);
});
