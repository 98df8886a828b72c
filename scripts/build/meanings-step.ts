import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MEANINGS_VERSION } from "../../src/engine/meanings/sorted-table.ts";
import type { Asset } from "../../src/server/store.ts";
import { readTable, TABLES, tableNames } from "../meanings/table-files.ts";
import { MEANINGS } from "../paths.ts";
import { hashFiles, sha256, writeWhole } from "./files.ts";
import type { Step } from "./step.ts";

/** Cloudflare compresses a static file only if its ending gives it a type such as text. */
const keyOf = (name: string, hash: string) => `meanings-v${MEANINGS_VERSION}-${name}-${hash.slice(0, 16)}.txt`;
const nameIn = (key: string) => key.replace(/^meanings-v\d+-|-\w+\.txt$/g, "");

/** Unpacks the committed tables among the static files. */
export const meaningsStep: Step = {
  name: "meanings",
  outputs: [MEANINGS],
  fingerprint: () => hashFiles(TABLES, ["."]),
  async run() {
    for (const name of tableNames()) {
      const table = readTable(name);
      writeWhole(join(MEANINGS, keyOf(name, sha256(table))), table);
    }
  },
};

/** What the step wrote, by table name. */
export function listMeanings(): Record<string, Asset> {
  const assets = readdirSync(MEANINGS).map((key) => {
    const table = readFileSync(join(MEANINGS, key));
    return [nameIn(key), { key, sha256: sha256(table), bytes: table.length }];
  });
  return Object.fromEntries(assets);
}
