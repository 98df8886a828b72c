import { join } from "node:path";
import { ROOT, WRANGLER_CONFIG } from "./paths.ts";

/** The program itself. The `wrangler` command wraps it in a second process, which makes it harder to stop. */
export const WRANGLER = join(ROOT, "node_modules/wrangler/wrangler-dist/cli.js");

/** With these set, wrangler and miniflare touch nothing but loopback. */
export const OFFLINE = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** The Worker's settings and bindings in wrangler.toml, as miniflare takes them. */
export async function readWorkerOptions() {
  Object.assign(process.env, OFFLINE);
  const { unstable_getMiniflareWorkerOptions } = await import("wrangler");
  return unstable_getMiniflareWorkerOptions(WRANGLER_CONFIG).workerOptions;
}
