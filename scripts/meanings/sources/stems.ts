// Lemmas without a part of speech, for the forms that Apertium lacks.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { FormFamily } from "../../../src/engine/meanings/table-names.ts";
import { locate } from "../../words/packages.ts";

/** By language, Debian's package and its dictionary. */
const HUNSPELL: Readonly<Record<string, readonly [string, string]>> = {
  fr: ["hunspell-fr-comprehensive", "fr"],
  es: ["hunspell-es", "es_ES"],
  it: ["hunspell-it", "it_IT"],
  pt: ["hunspell-pt-pt", "pt_PT"],
  pl: ["hunspell-pl", "pl_PL"],
  cs: ["hunspell-cs", "cs_CZ"],
  ro: ["hunspell-ro", "ro_RO"],
  ca: ["hunspell-ca", "ca"],
  ru: ["hunspell-ru", "ru_RU"],
};

/** spaCy calls all its lists MIT, but most are Michal Měchura's lemmatization lists, which are under the ODbL. */
const SPACY: Readonly<Record<string, FormFamily>> = {
  ...{ de: "odbl", pt: "odbl", sv: "odbl", cs: "odbl", ro: "odbl", ru: "odbl" },
  ...{ nl: "gpl", da: "gpl", hr: "gpl" },
};

/** The family is that of the tables which its source's licence fits. */
export type Stem = readonly [form: string, lemma: string, family: FormFamily];

export function stemsOf(lang: string, forms: readonly string[]): Stem[] {
  return [...fromHunspell(lang, forms), ...fromSpacy(lang, forms)];
}

function fromSpacy(lang: string, forms: readonly string[]): Stem[] {
  const family = SPACY[lang];
  if (!family) return [];
  const file = locate(`conda:spacy-lookups-data/spacy_lookups_data/data/${lang}_lemma_lookup.json.gz`);
  const lemmas: Record<string, string | string[]> = JSON.parse(gunzipSync(readFileSync(file)).toString());
  const known = forms.filter((form) => Object.hasOwn(lemmas, form));
  return known.flatMap((form) => [lemmas[form] ?? []].flat().map((lemma): Stem => [form, lemma, family]));
}

function fromHunspell(lang: string, forms: readonly string[]): Stem[] {
  const [name, dictionary] = HUNSPELL[lang] ?? [];
  if (!dictionary) return [];
  const path = locate(`debian:${name}/usr/share/hunspell/${dictionary}`);
  const output = execFileSync("hunspell", ["-s", "-i", "utf-8", "-d", path], {
    input: forms.join("\n"),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: { ...process.env, LC_ALL: "C.UTF-8" },
  });
  return Array.from(output.matchAll(/^(\S+) (\S+)$/gm), ([, form = "", lemma = ""]): Stem => [form, lemma, "gpl"]);
}
