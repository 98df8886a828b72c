// Apertium's bilingual dictionaries and analysers, read with the programs of lttoolbox.
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { locate } from "../../words/packages.ts";
import { grouped } from "../grouped.ts";
import { type Link, languagesOf, type Source } from "./source.ts";

/** By package, the directions in use. */
const GPL_3: Readonly<Record<string, string>> = {
  "eng-cat": "eng-cat cat-eng",
  "fra-cat": "fra-cat cat-fra",
  "cat-ita": "ita-cat cat-ita",
  "spa-cat": "spa-cat cat-spa",
  "por-cat": "por-cat",
  "hbs-eng": "hbs-eng",
  "dan-nor": "dan-nob",
  "swe-dan": "dan-swe",
  "swe-nor": "swe-nob",
};

/** These are under GPL 2 alone, which fits neither family. */
const GPL_2: Readonly<Record<string, string>> = {
  "eng-spa": "eng-spa spa-eng",
  "fr-es": "fr-es es-fr",
  "spa-ita": "ita-spa spa-ita",
  "es-ro": "ro-es",
  "es-pt": "pt-es",
};

const ANALYSERS: Readonly<Record<string, string>> = {
  en: "eng-cat/eng-cat",
  fr: "fra-cat/fra-cat",
  es: "spa-cat/spa-cat",
  it: "cat-ita/ita-cat",
  nl: "afr-nld/nld-afr",
  pt: "por-cat/por-cat",
  pl: "pol-szl/pol-szl",
  sv: "swe-nor/swe-nob",
  da: "dan-nor/dan-nob",
  nb: "swe-nor/nob-swe",
  ro: "es-ro/ro-es",
  hr: "hbs-eng/hbs-eng",
  ca: "eng-cat/cat-eng",
  ru: "bel-rus/rus-bel",
};

const PARTS: Readonly<Record<string, string>> = {
  ...{ n: "n", adj: "a", adv: "r", preadv: "r", prn: "p", rel: "p", det: "d", predet: "d", pr: "e" },
  ...{ cnjcoo: "c", cnjsub: "c", cnjadv: "c", ij: "i", num: "u" },
};
const MAX_LETTERS = 36;

const partOf = (tag = "") => (tag.startsWith("v") ? "v" : PARTS[tag]);

export const APERTIUM = Object.entries({ ...GPL_3, ...GPL_2 }).flatMap(([name, pairs]) =>
  pairs.split(" ").map(
    (pair): Source => ({
      name: `apertium-${pair}`,
      ...languagesOf(pair),
      families: name in GPL_3 ? ["gpl"] : [],
      links: () => linksOf(`${name}/${pair}`),
    }),
  ),
);

function run(program: string, options: readonly string[], file: string, input = ""): string {
  const path = locate(`debian:apertium-${dirname(file)}/usr/share/apertium/apertium-${file}.bin`);
  return execFileSync(program, [...options, path], { input, encoding: "utf8", maxBuffer: 2 ** 30 });
}

/** A word with one translation has been given its usual one; with several, the weight is shared. */
function* linksOf(file: string): Generator<Link> {
  const translations = new Map<string, Set<string>>();
  for (const section of run("lt-print", [], `${file}.autobil`).split("\n--\n")) {
    for (const [left, right] of pathsOf(section)) {
      const [word, tag] = left.replace("#", "").split(/[<>]/);
      const part = partOf(tag);
      const key = `${word}|${part}`;
      if (part) translations.set(key, (translations.get(key) ?? new Set()).add(right.replace(/#|<.*/g, "")));
    }
  }
  for (const [key, all] of translations) {
    const [word = "", part = ""] = key.split("|");
    for (const translation of all) yield [word, translation, part, 1 / Math.sqrt(all.size)];
  }
}

/** What a transducer in AT&T's format reads and writes, up to the first tag of each side. Names are passed over. */
function pathsOf(transducer: string): [string, string][] {
  const edges = edgesIn(transducer);
  const paths: [string, string][] = [];
  const onPath = new Set<number>();
  const grown = (text: string, symbol: string) => (text.endsWith(">") ? text : text + symbol);
  const visit = (state: number, left: string, right: string) => {
    if (left.endsWith(">") && right.endsWith(">")) return void paths.push([left, right]);
    if (left.length > MAX_LETTERS) return;
    onPath.add(state);
    for (const { to, read, written } of edges.get(state) ?? []) {
      if (!onPath.has(to)) visit(to, grown(left, read), grown(right, written));
    }
    onPath.delete(state);
  };
  visit(0, "", "");
  return paths;
}

/** By state. The patterns for numbers and addresses are left out: there, any letter leads to the same state. */
function edgesIn(transducer: string) {
  const lines = transducer.matchAll(/^(\d+)\t(\d+)\t([\p{Ll} #'·-]|<.+?>)\t(.+?)\t/gmu);
  const edges = Array.from(lines, ([, from, to, read = "", written = ""]) => ({
    from: Number(from),
    to: Number(to),
    read: read.replace("ε", ""),
    written: written.replace("ε", ""),
  }));
  const parallel = [...grouped(edges, ({ from, to }) => from * 2 ** 24 + to).values()];
  return grouped(parallel.filter(({ length }) => length < 20).flat(), ({ from }) => from);
}

export type Tagged = readonly [form: string, lemma: string, part: string, tags: string];

/** Every analysis of these forms. Of a form with a pronoun or an article attached, that of its first word. */
export function analyse(lang: string, forms: readonly string[]): Tagged[] {
  const analyser = ANALYSERS[lang];
  if (!analyser) return [];
  // The full stop keeps neighbours from being read as one phrase.
  const output = run("lt-proc", ["-w"], `${analyser}.automorf`, forms.join(" .\n"));
  return Array.from(output.matchAll(/^\^([^/]+)\/([^$]*)\$ /gm)).flatMap(([, form = "", analyses = ""]) =>
    analyses.split("/").flatMap((analysis): Tagged[] => {
      const [, lemma = "", tag, tags = ""] = /^([\p{L}·]+)[¹²³]?<(\w+)>([^+]*)/u.exec(analysis) ?? [];
      const part = partOf(tag);
      return part && !tags.includes("<cmp") && !tags.includes("<acr>") ? [[form, lemma, part, tags]] : [];
    }),
  );
}
