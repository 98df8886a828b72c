import { Dictionary } from "../../src/index.ts";

export const BOARD = "OEET-SPAG-JNEL-VERC";

const everyday = "clean cleaner lean open pager panel opera pants speak team so quiet".split(" ");

export const DICTIONARIES = {
  en: Dictionary.fromWords(
    [...everyday, { word: "gape", common: false }, { word: "pee", common: true, offensive: true }],
    { lang: "en" },
  ),
  fr: Dictionary.fromWords(["mère", "cœur", "cote", "côté"], { lang: "fr" }),
  de: Dictionary.fromWords(["Bär", "Straße"], { lang: "de" }),
  // Operators' lists: one with no language, one folded as Spanish.
  russian: Dictionary.fromWords(["кот", "ток", "йод"]),
  escuela: Dictionary.fromWords(["año", "ano"], { lang: "es" }),
};

export async function describeAsset(name, bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const sha256 = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return { key: `${name}-${sha256.slice(0, 16)}`, sha256, bytes: bytes.length };
}

/** A catalog as the build would write it, and the bytes of each key. */
export async function sampleData(dictionaries = DICTIONARIES, tables = {}) {
  const catalog = { dictionaries: {}, meanings: {} };
  const values = new Map();
  for (const [lang, dictionary] of Object.entries(dictionaries)) {
    const asset = await describeAsset(`dictionary-v1-${lang}`, dictionary.toBytes());
    catalog.dictionaries[lang] = { ...asset, name: lang.toUpperCase(), words: dictionary.size, packed: asset };
    values.set(asset.key, dictionary.toBytes());
  }
  for (const [name, bytes] of Object.entries(tables)) {
    catalog.meanings[name] = await describeAsset(`meanings-v2-${name}`, bytes);
    values.set(catalog.meanings[name].key, bytes);
  }
  return { catalog, values };
}
