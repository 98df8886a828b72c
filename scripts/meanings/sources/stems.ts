// Lemmas without a part of speech, for the forms that Apertium lacks.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { locate } from "../../words/packages.ts";

/** By language, Debian's package and its dictionary. */
const HUNSPELL: Readonly<Record<string, readonly [string, string]>> = {
  fr: ["fr-comprehensive", "fr"],
  es: ["es", "es_ES"],
  it: ["it", "it_IT"],
  pl: ["pl", "pl_PL"],
  cs: ["cs", "cs_CZ"],
  ro: ["ro", "ro_RO"],
};

const SPACY = ["de", "nl", "pt", "sv", "da", "cs", "ro", "hr", "ru"];

export function stemsOf(lang: string, forms: readonly string[]): (readonly [form: string, lemma: string])[] {
  return [...fromSpacy(lang, forms), ...fromHunspell(lang, forms)];
}

function fromSpacy(lang: string, forms: readonly string[]) {
  if (!SPACY.includes(lang)) return [];
  const file = locate(`conda:spacy-lookups-data/spacy_lookups_data/data/${lang}_lemma_lookup.json.gz`);
  const lemmas: Record<string, string | string[]> = JSON.parse(gunzipSync(readFileSync(file)).toString());
  const known = forms.filter((form) => Object.hasOwn(lemmas, form));
  return known.flatMap((form) => [lemmas[form] ?? []].flat().map((lemma) => [form, lemma] as const));
}

function fromHunspell(lang: string, forms: readonly string[]) {
  const [name, dictionary] = HUNSPELL[lang] ?? [];
  if (!dictionary) return [];
  const path = locate(`debian:hunspell-${name}/usr/share/hunspell/${dictionary}`);
  const output = execFileSync("hunspell", ["-s", "-i", "utf-8", "-d", path], {
    input: forms.join("\n"),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: { ...process.env, LC_ALL: "C.UTF-8" },
  });
  return Array.from(output.matchAll(/^(\S+) (\S+)$/gm), ([, form = "", lemma = ""]) => [form, lemma] as const);
}
