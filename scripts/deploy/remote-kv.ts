import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Asset } from "../../src/api/data-store.ts";
import { sha256 } from "../build/files.ts";
import { Failure } from "../failure.ts";
import { listOf, type Wrangler } from "./run-wrangler.ts";

/** In base64, this stays well under the 100 MB that one bulk request may have. */
const BATCH_BYTES = 32 * 1024 * 1024;
const MAX_VALUE_BYTES = 25 * 1024 * 1024;

export async function findOrCreateNamespace(wrangler: Wrangler, title: string): Promise<string> {
  const namespaces = await listOf<{ id: string; title: string }>(wrangler, "kv", "namespace", "list");
  const found = namespaces.find((namespace) => namespace.title === title);
  if (found) return found.id;
  // Listing again might not show it yet, so the id comes from the settings that wrangler suggests.
  const output = await wrangler.quietly("kv", "namespace", "create", title, "--update-config=false");
  const id = output.match(/"id": "(\w+)"/)?.[1];
  if (!id) throw new Failure(`Wrangler named no id for the new namespace:\n${output}`);
  return id;
}

export async function listKeys(wrangler: Wrangler, namespace: string): Promise<Set<string>> {
  const keys = await listOf<{ name: string }>(wrangler, "kv", "key", "list", "--remote", "--namespace-id", namespace);
  return new Set(keys.map(({ name }) => name));
}

/** An asset's bytes. A key is uploaded only once, so it must never go up with the wrong ones. */
export function readAsset(folder: string, asset: Asset): Buffer {
  const path = join(folder, asset.key);
  if (asset.bytes > MAX_VALUE_BYTES) throw new Failure(`${path} is larger than the 25 MiB that KV allows a value.`);
  const bytes = readFileSync(path);
  if (sha256(bytes) !== asset.sha256) throw new Failure(`${path} is damaged. Run \`npm run build\` to make it again.`);
  return bytes;
}

/** Wrangler damages base64 values only in local KV. For remote KV it passes them on as they are. */
export async function upload(
  wrangler: Wrangler,
  namespace: string,
  values: ReadonlyMap<string, Buffer>,
  scratch: string,
): Promise<void> {
  const file = join(scratch, "values.json");
  for (const batch of inBatches(values)) {
    const entries = batch.map(([key, bytes]) => ({ key, value: bytes.toString("base64"), base64: true }));
    writeFileSync(file, JSON.stringify(entries));
    await wrangler.quietly("kv", "bulk", "put", file, "--remote", "--namespace-id", namespace);
  }
}

function* inBatches(values: ReadonlyMap<string, Buffer>): Generator<[string, Buffer][]> {
  let batch: [string, Buffer][] = [];
  let size = 0;
  for (const [key, bytes] of values) {
    if (size + bytes.length > BATCH_BYTES) {
      yield batch;
      batch = [];
      size = 0;
    }
    batch.push([key, bytes]);
    size += bytes.length;
  }
  if (batch.length > 0) yield batch;
}
