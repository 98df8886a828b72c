// A release opens any edition of a dictionary, but only its own tables of meanings.
import { meaningAssets } from "../../../api/meanings.ts";
import type { Reader } from "../../../texts/readers.ts";
import { CATALOG } from "../../device/catalog.ts";
import { download } from "../../device/download.ts";
import { checkedTable, drop, keep, keptKeys, langOf } from "../../device/kept.ts";
import { FILE_PATIENCE_MS } from "./files.ts";

/** Fetches this release's tables for every language on the device. */
export async function keepMeanings(reader: Reader): Promise<void> {
  const keys = await keptKeys();
  const assets = keys.flatMap((key) => langOf(key) ?? []).flatMap((lang) => meaningAssets(CATALOG, lang, reader));
  for (const { key } of new Set(assets)) {
    if (keys.includes(key)) continue;
    const signal = AbortSignal.timeout(FILE_PATIENCE_MS);
    // With no room for them, the update is still worth having.
    await keep(key, await download(key, { open: (bytes) => checkedTable(key, bytes), signal }));
  }
}

/** An earlier edition of a dictionary stays until the current one has come. */
export async function dropOutdatedData(): Promise<void> {
  const keys = await keptKeys();
  const tables = Object.values(CATALOG.meanings).map(({ key }) => key);
  function isInUse(key: string): boolean {
    const current = CATALOG.dictionaries[langOf(key) ?? ""]?.packed.key;
    return current ? key === current || !keys.includes(current) : tables.includes(key);
  }
  await Promise.all(keys.filter((key) => !isInUse(key)).map(drop));
}
