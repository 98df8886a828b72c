import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { experimental_readRawConfig } from "wrangler";
import { type Catalog, dictionaryAssets } from "../../src/api/data-store.ts";
import { Failure } from "../failure.ts";
import { findOrCreateNamespace, listKeys, readAsset, upload } from "./remote-kv.ts";
import { type Wrangler, wranglerFor } from "./run-wrangler.ts";
import { requireSubdomain } from "./subdomain.ts";

const BINDING = "DATA";

export interface Deployment {
  /** The path of wrangler.toml. */
  config: string;
  catalog: Catalog;
  /** The folder that holds the catalog's assets. */
  data: string;
  env: NodeJS.ProcessEnv;
  report(line: string): void;
  dryRun?: boolean | undefined;
  /** Upload the keys that KV has too, which mends a damaged value. */
  uploadAll?: boolean | undefined;
  /** How long KV may take to show the keys that were uploaded. */
  patienceMs?: number;
}

/** The parts of wrangler.toml that a deploy reads or changes. */
interface Settings {
  name: string;
  main: string;
  account_id?: string;
  assets?: { directory: string };
  kv_namespaces?: { binding: string; id?: string }[];
}

/**
 * Data first and code last, and no key is ever deleted or given other bytes. So the code that is live, the code that
 * is coming and any code that a rollback brings back all find their keys, wherever a deploy stops.
 */
export async function deploy(deployment: Deployment): Promise<void> {
  const { config, catalog, data, env, report } = deployment;
  const values = new Map(dictionaryAssets(catalog).map((asset) => [asset.key, readAsset(data, asset)]));
  const settings = readSettings(config);
  const binding = settings.kv_namespaces?.find((each) => each.binding === BINDING);
  if (!binding) throw new Failure(`${config} has no KV namespace with the binding ${BINDING}.`);
  const title = `${settings.name}-${BINDING.toLowerCase()}`;

  // The namespace's id belongs to one account, so it goes into a copy of the settings and not into the repository.
  const scratch = mkdtempSync(join(tmpdir(), "boggle-buddy-deploy-"));
  const copy = join(scratch, "wrangler.json");
  const wrangler = wranglerFor(copy, env);
  try {
    writeFileSync(copy, JSON.stringify(settings));
    if (deployment.dryRun) {
      report(`Dry run. The KV namespace ${binding.id ?? title} must hold ${describe(values)}.`);
      return await wrangler.show("deploy", "--dry-run");
    }
    // The check has wrangler print the token, so that log goes where it is deleted.
    const unlogged = wranglerFor(copy, { ...env, WRANGLER_LOG_PATH: scratch });
    await requireSubdomain(unlogged, settings.account_id ?? env.CLOUDFLARE_ACCOUNT_ID, deployment);
    binding.id ??= await findOrCreateNamespace(wrangler, title);
    report(`Using the KV namespace ${binding.id}.`);
    await uploadChanges(wrangler, binding.id, values, scratch, deployment);
    writeFileSync(copy, JSON.stringify(settings));
    await wrangler.show("deploy");
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The settings with absolute paths, so that a copy works from any folder. */
function readSettings(config: string): Settings {
  const settings: Settings = experimental_readRawConfig({ config }).rawConfig;
  const absolute = (path: string) => resolve(dirname(config), path);
  const assets = settings.assets && { ...settings.assets, directory: absolute(settings.assets.directory) };
  return { ...settings, main: absolute(settings.main), ...(assets && { assets }) };
}

async function uploadChanges(
  wrangler: Wrangler,
  namespace: string,
  values: ReadonlyMap<string, Buffer>,
  scratch: string,
  { report, uploadAll, patienceMs = 120_000 }: Deployment,
): Promise<void> {
  const absent = async () => {
    const present = await listKeys(wrangler, namespace);
    return new Map([...values].filter(([key]) => !present.has(key)));
  };
  const changed = uploadAll ? values : await absent();
  if (changed.size === 0) return report("The data has not changed.");
  report(`Uploading ${describe(changed)}…`);
  await upload(wrangler, namespace, changed, scratch);

  // A bulk write can fail for some of its keys and still succeed, and wrangler does not look.
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const missing = await absent();
    if (missing.size === 0) return;
    if (Date.now() >= deadline) {
      throw new Failure(`KV still lacks ${describe(missing)}, so the code was not deployed. Deploy again to go on.`);
    }
    report(`Waiting for KV to show ${describe(missing)}…`);
    await setTimeout(patienceMs / 12);
  }
}

function describe(values: ReadonlyMap<string, Buffer>): string {
  const bytes = [...values.values()].reduce((sum, value) => sum + value.length, 0);
  return `${values.size} ${values.size === 1 ? "key" : "keys"} (${(bytes / 1e6).toFixed(1)} MB)`;
}
