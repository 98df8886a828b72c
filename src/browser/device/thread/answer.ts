// The API's own answers, from what the device holds.
import type { QueryFields } from "../../../api/address.ts";
import { type Asset, type DataStore, dictionaryAsset } from "../../../api/data-store.ts";
import { HttpRefusal, problemOf } from "../../../api/problem.ts";
import { GET_ROUTES } from "../../../api/routes.ts";
import { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { DEFAULT_LANG } from "../../../languages/index.ts";
import type { HttpTexts } from "../../../texts/http.ts";
import { CATALOG } from "../catalog.ts";
import type { Bytes } from "../kept.ts";
import { readAsset } from "./assets.ts";
import { fetchReported } from "./languages.ts";

export interface Question {
  readonly route: string;
  readonly fields: QueryFields;
  /** Fetch what the device lacks, since the server cannot answer. */
  readonly mayDownload: boolean;
  /** Where the reader's texts lie. */
  readonly textFolder: string;
}

/** The assets of the language last asked about. */
let memory = { lang: "", bytes: new Map<Asset, Bytes>() };

/** The body of the answer, or a problem document. */
export async function answer({ route, fields, mayDownload, textFolder }: Question) {
  const [engine, api] = await Promise.all(["engine", "api"].map((area) => import(`${textFolder}${area}.js`)));
  const texts: HttpTexts = { ...engine.texts, ...api.texts };
  const lang = fields.lang || DEFAULT_LANG;
  if (lang !== memory.lang) memory = { lang, bytes: new Map() };
  const known = memory.bytes;

  async function bytes(asset: Asset): Promise<Bytes> {
    const kept = known.has(asset) ? undefined : await readAsset(asset);
    // An earlier edition is read again each time, so that the current one serves as soon as it has come.
    if (kept && !kept.isCurrent) return kept.bytes;
    const found =
      known.get(asset) ??
      kept?.bytes ??
      (mayDownload && (await fetchReported(lang, asset).catch(() => false as const)));
    if (!found) throw new HttpRefusal("dictionary-unavailable", ({ unavailable }) => unavailable);
    known.set(asset, found);
    return found;
  }

  const store: DataStore = {
    catalog: CATALOG,
    texts: () => texts,
    bytes,
    dictionary: async (each) => Dictionary.fromBytes(await bytes(dictionaryAsset(CATALOG, each)), { verified: true }),
  };
  const respond = GET_ROUTES[route];
  if (!respond) throw new Error(`Only the server answers ${route}.`);
  try {
    return { status: 200, body: await respond(fields, store) };
  } catch (error) {
    const body = problemOf(error, texts);
    return { status: body.status, body };
  }
}
