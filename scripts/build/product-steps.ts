import { join } from "node:path";
import { CATALOG, LOCAL_KV, ROOT, WORKER_BUNDLE, WRANGLER_CONFIG } from "../paths.ts";
import { WRANGLER } from "../wrangler.ts";
import { hashSources } from "./inputs.ts";
import type { Step } from "./step.ts";
import { runNode, runTask } from "./task.ts";

const outside = (folders: RegExp) => (name: string) => !folders.test(name);

const PAGE_BUNDLES = "src/server/pages/bundles.generated.ts";

/** public/ also holds committed files. It counts as an output, so a change to any of them runs the step too. */
export const pagesStep: Step = {
  name: "pages",
  outputs: [join(ROOT, "public"), join(ROOT, PAGE_BUNDLES)],
  updates: true,
  fingerprint: () =>
    hashSources(
      ["src", "scripts/pages", "scripts/build", "data/words", "scripts/meanings", "NOTICE.md", CATALOG],
      (name) => name !== PAGE_BUNDLES && !/^src\/(cli|node|worker)\//.test(name),
    ),
  run: () => runTask("pages", "pages"),
};

/** The bundle that a deployment would upload. Tests run this one. */
export const workerStep: Step = {
  name: "worker",
  outputs: [WORKER_BUNDLE],
  fingerprint: () => hashSources(["src", CATALOG, WRANGLER_CONFIG], outside(/^src\/(cli|node)\//)),
  run: () => runNode("worker", [WRANGLER, "deploy", "--dry-run", "--outdir", WORKER_BUNDLE]),
};

/** It is updated in place, so a server that is running keeps its data. */
export const localKvStep: Step = {
  name: "local-kv",
  outputs: [LOCAL_KV],
  updates: true,
  fingerprint: () => hashSources([CATALOG, WRANGLER_CONFIG, "scripts/build/tasks/local-kv.ts"]),
  run: () => runTask("local-kv", "local-kv"),
};

export const packageStep: Step = {
  name: "package",
  outputs: [join(ROOT, "dist")],
  fingerprint: () =>
    hashSources(
      ["src", "scripts/build", "data/words", "scripts/meanings", "package.json", CATALOG],
      outside(/^src\/(browser|server|ui|worker)\//),
    ),
  run: () => runTask("package", "package"),
};
