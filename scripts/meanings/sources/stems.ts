// Lemmas without a part of speech, for the forms that Apertium lacks.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { FormFamily } from "../../../src/engine/meanings/table-names.ts";
import { locate } from "../../words/packages.ts";

/** By language, Debian's packages and their dictionaries. */
const HUNSPELL: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  fr: { "fr-comprehensive": "fr" },
  es: { es: "es_ES" },
  it: { it: "it_IT" },
  pt: { "pt-pt": "pt_PT", "pt-br": "pt_BR" },
  pl: { pl: "pl_PL" },
  cs: { cs: "cs_CZ" },
  ro: { ro: "ro_RO" },
  ca: { ca: "ca" },
  ru: { ru: "ru_RU" },
};

/** spaCy calls all its lists MIT, but most are Michal Měchura's lemmatization lists, which are under the ODbL. */
const SPACY: Readonly<Record<string, FormFamily>> = {
  ...{ de: "odbl", pt: "odbl", sv: "odbl", cs: "odbl", ro: "odbl", ru: "odbl" },
  ...{ nl: "gpl", da: "gpl", hr: "gpl" },
};

/** The family is that of the tables which its source's licence fits. */
export type Stem = readonly [form: string, lemma: string, family: FormFamily];

export function stemsOf(lang: string, forms: readonly string[]): Stem[] {
  const stems: Stem[][] = [];
  let unknown = forms;
  // A later dictionary only fills gaps, since Brazil's files everyday words under obscure verbs too.
  for (const [name, dictionary] of Object.entries(HUNSPELL[lang] ?? {})) {
    const found = fromHunspell(locate(`debian:hunspell-${name}/usr/share/hunspell/${dictionary}`), unknown);
    const known = new Set(found.map(([form]) => form));
    unknown = unknown.filter((form) => !known.has(form));
    stems.push(found);
  }
  return [...stems.flat(), ...fromSpacy(lang, forms)];
}

function fromSpacy(lang: string, forms: readonly string[]): Stem[] {
  const family = SPACY[lang];
  if (!family) return [];
  const file = locate(`conda:spacy-lookups-data/spacy_lookups_data/data/${lang}_lemma_lookup.json.gz`);
  const lemmas: Record<string, string | string[]> = JSON.parse(gunzipSync(readFileSync(file)).toString());
  const known = forms.filter((form) => Object.hasOwn(lemmas, form));
  return known.flatMap((form) => [lemmas[form] ?? []].flat().map((lemma): Stem => [form, lemma, family]));
}

function fromHunspell(path: string, forms: readonly string[]): Stem[] {
  const output = execFileSync("hunspell", ["-s", "-i", "utf-8", "-d", path], {
    input: forms.join("\n"),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: { ...process.env, LC_ALL: "C.UTF-8" },
  });
  return Array.from(output.matchAll(/^(\S+) (\S+)$/gm), ([, form = "", lemma = ""]): Stem => [form, lemma, "gpl"]);
}
