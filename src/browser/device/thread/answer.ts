// The server's own API routes, run over what the device holds.
import { Hono } from "hono";
import type { Asset, DataStore } from "../../../api/data-store.ts";
import { readerNamed } from "../../../api/fields.ts";
import { HttpRefusal } from "../../../api/problem.ts";
import { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { apiRoutes } from "../../../server/api-routes.ts";
import { dictionaryAsset } from "../../../server/create-store.ts";
import type { AppEnv } from "../../../server/env.ts";
import { problemResponse } from "../../../server/respond.ts";
import { CATALOG, readAsset } from "./assets.ts";
import type { Bytes } from "./download.ts";

export interface DeviceAnswer {
  readonly status: number;
  readonly body: string;
  /** False if the server may know better: the route or some of its data is not on the device, or is outdated. */
  readonly isFinal: boolean;
}

const app = new Hono<AppEnv>()
  .route("/api", apiRoutes)
  .onError((error, c) => problemResponse(error, readerNamed(c.req.query("ui"))));

/** The assets of the language last asked about. */
let memory = { dictionary: "", bytes: new Map<string, Bytes>() };

export async function answer(url: string): Promise<DeviceAnswer> {
  let isFinal = true;

  async function bytes(asset: Asset): Promise<Bytes> {
    const known = memory.bytes.get(asset.key);
    if (known) return known;
    const kept = await readAsset(asset);
    if (kept?.isCurrent) memory.bytes.set(asset.key, kept.bytes);
    else isFinal = false;
    if (!kept) throw new HttpRefusal("dictionary-unavailable", (texts) => texts.unavailable);
    return kept.bytes;
  }

  async function dictionary(lang: string): Promise<Dictionary> {
    const asset = dictionaryAsset(CATALOG, lang);
    if (asset.key !== memory.dictionary) memory = { dictionary: asset.key, bytes: new Map() };
    return Dictionary.fromBytes(await bytes(asset), { verified: true });
  }

  const store: DataStore = { catalog: CATALOG, bytes, dictionary };
  const response = await app.fetch(new Request(url), { store });
  const { status } = response;
  return { status, body: await response.text(), isFinal: isFinal && status !== 404 };
}
