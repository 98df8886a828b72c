// The Open Multilingual Wordnet: words of many languages, tied to the senses of Princeton's WordNet 3.0.
import { readFileSync } from "node:fs";
import type { Family } from "../../../src/engine/meanings/table-names.ts";
import { split } from "../../words/files.ts";
import { locate } from "../../words/packages.ts";
import { grouped } from "../grouped.ts";
import { type Link, type Source, TWO_LETTERS } from "./source.ts";

const corpus = (file: string) => locate(`conda:nltk_data/lib/nltk_data/corpora/${file}`);

/** Folder, language, the families that its licence fits, and how far it is trusted. */
const WORDNETS: readonly (readonly [string, string, readonly Family[], number])[] = [
  ["mcr", "spa", ["cc"], 0.7],
  ["mcr", "cat", ["cc"], 0.6],
  ["ita", "ita", ["cc"], 0.8],
  ["nld", "nld", ["cc"], 0.5],
  ["por", "por", ["cc"], 0.6],
  ["ron", "ron", ["cc"], 0.7],
  ["hrv", "hrv", ["cc"], 0.7],
  ["swe", "swe", ["cc"], 0.9],
  ["pol", "pol", ["cc", "gpl"], 0.7],
  ["dan", "dan", ["cc", "gpl"], 0.9],
  ["nor", "nob", ["cc", "gpl"], 0.9],
  ["fra", "fra", [], 0.35],
];

const FROM_WIKTIONARY = split("fra spa deu ita nld por pol swe dan nob ces ron hbs cat rus");

/** Stands for a language whose words are WordNet's senses. Through it, two languages meet without English's homographs. */
export const SYNSETS = "synsets";

export const OPEN_WORDNETS: Source[] = [
  ...WORDNETS.flatMap(([folder, code, families, trust]) =>
    sources(`wordnet-${code}`, code, families, `omw-1.4/${folder}/wn-data-${code}.tab`, trust),
  ),
  ...FROM_WIKTIONARY.flatMap((code) =>
    sources(`wiktionary-${code}`, code, ["cc"], `extended_omw/wikt/wn-wikt-${code}.tab`, 1),
  ),
];

function sources(name: string, code: string, families: readonly Family[], file: string, trust: number): Source[] {
  const from = TWO_LETTERS[code] ?? code;
  return [
    { name, from, into: "en", families, links: () => englishLinks(file, trust) },
    { name: `${name}-synsets`, from, into: SYNSETS, families, links: () => synsetLinks(file, trust) },
  ];
}

/** An English word is as good a translation as the shared sense is usual for it. */
function* englishLinks(file: string, trust: number): Generator<Link> {
  for (const { word, part, synonyms } of membersIn(file)) {
    for (const { english, share } of synonyms) {
      yield [word, english, part, (trust * (0.1 + share)) / synonyms.length ** 0.4];
    }
  }
}

/** A sense that is usual in English is likely to be so in any language. */
function* synsetLinks(file: string, trust: number): Generator<Link> {
  for (const { word, part, synset, synonyms } of membersIn(file)) {
    const occurrences = synonyms.reduce((sum, { weight }) => sum + weight, 0);
    yield [word, synset, part, trust * Math.min(1, 0.2 + 0.12 * Math.log2(1 + occurrences))];
  }
}

function* membersIn(file: string) {
  englishWords ??= readEnglishWords();
  const rows = readFileSync(corpus(file), "utf8").matchAll(/^(\d+)-(\w)\t(?:\w+:)?lemma\t(.*)/gm);
  for (const [, offset, kind = "", written = ""] of rows) {
    const part = kind.replace("s", "a");
    const word = written.replaceAll("_", " ").replaceAll("\u0301", "").trim();
    yield { word, part, synset: offset + part, synonyms: englishWords.get(offset + part) ?? [] };
  }
}

let englishWords: ReturnType<typeof readEnglishWords> | undefined;

/** By sense, its words and the share of each word's occurrences that have this sense. */
function readEnglishWords() {
  const read = (name: string) => readFileSync(corpus(`wordnet/${name}`), "latin1");
  const data: Record<string, string> = {
    n: read("data.noun"),
    v: read("data.verb"),
    a: read("data.adj"),
    r: read("data.adv"),
  };
  const rows = read("index.sense").matchAll(/^(.+)%(\d)\S* (\d+) (\d+) (\d+)/gm);
  const senses = Array.from(rows, ([, word = "", kind, offset, place, count]) => {
    const part = " nvara".charAt(Number(kind));
    // The index has no capitals, but the sense's own line does.
    const line = data[part]?.slice(Number(offset), Number(offset) + 300) ?? "";
    const at = line.includes(` ${word} `) ? -1 : line.toLowerCase().indexOf(` ${word} `);
    const english = (at < 0 ? word : line.slice(at + 1, at + 1 + word.length)).replaceAll("_", " ");
    return { english, lemma: part + word, sense: offset + part, weight: Number(count) + 2 / Number(place) };
  });
  const shared = [...grouped(senses, ({ lemma }) => lemma).values()].flatMap((own) => {
    const total = own.reduce((sum, { weight }) => sum + weight, 0);
    // A phrase has one sense, but is seldom the usual name for it: female child.
    return own.map((each) => ({ ...each, share: (each.weight / total) * (/^n.*_/.test(each.lemma) ? 0.25 : 1) }));
  });
  return grouped(shared, ({ sense }) => sense);
}
