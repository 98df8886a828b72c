import { dictionaryAsset } from "../../api/data-store.ts";
import { Dictionary } from "../../engine/lexicon/dictionary.ts";
import { setDownload } from "../../ui/device.ts";
import { CATALOG } from "./catalog.ts";
import { download } from "./download.ts";
import type { Bytes } from "./kept.ts";

/** A packed dictionary for a sandboxed page, straight from the network or the browser's cache. */
export function downloadDictionary(lang: string): Promise<Bytes> {
  const { key, bytes } = dictionaryAsset(CATALOG, lang);
  const open = (sent: Bytes) => Dictionary.fromBytes(sent).toBytes();
  return download(key, {
    open,
    onProgress: (received) => setDownload(lang, { part: "words", share: received / bytes }),
  });
}
