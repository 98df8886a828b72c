import { env, waitUntil } from "cloudflare:workers";
import type { AssetSource } from "../app/create-store.ts";

/** Assets from KV. The default `cacheTtl` stays, since KV would cache a miss for as long as a value. */
export const kvSource: AssetSource = {
  read: ({ key }) => env.DATA.get(key, "arrayBuffer"),
  keepAlive: waitUntil,
  // A request that passes its CPU limit takes its load down with it, `waitUntil` or not.
  patienceMs: 3000,
};
