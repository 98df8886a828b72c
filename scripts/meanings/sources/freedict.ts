// FreeDict's dictionaries, in the format of dictd.
import { split } from "../../words/files.ts";
import { dictdEntries } from "./dictd.ts";
import { byPlace, type Link, languagesOf, type Source } from "./source.ts";

/** Made from Wiktionary, with the usual sense first. CC-BY-SA 3.0. */
const WIKDICT = split(`
  deu-fra deu-pol deu-rus deu-spa deu-swe eng-nor fra-deu fra-ita fra-pol fra-por fra-rus fra-spa fra-swe ita-nor ita-pol
  ita-por ita-rus ita-spa ita-swe nld-ita nld-pol nld-por nld-rus nld-spa nld-swe pol-deu pol-eng pol-fra pol-ita pol-nld
  pol-nor pol-por pol-rus pol-spa pol-swe por-fra por-spa swe-deu swe-fra swe-ita swe-nld swe-nor swe-pol swe-por swe-rus
  swe-spa`);

/** Older, and in no useful order. GPL 2 or later, but for the Danish ones: GPL 3 or later. */
const OLDER = split(`
  dan-eng deu-ita deu-nld deu-por eng-ces eng-fra eng-ita eng-nld eng-por eng-spa fra-eng fra-nld hrv-eng ita-deu ita-eng
  nld-deu nld-eng nld-fra por-deu por-eng spa-deu spa-eng swe-eng eng-dan eng-hrv eng-rus`);

const OLDER_WEIGHT = 0.45;

const PARTS: Readonly<Record<string, string>> = {
  ...{ n: "n", s: "n", v: "v", vt: "v", vi: "v", adj: "a", adv: "r", particle: "r", article: "d" },
  ...{ preposition: "e", prep: "e", conjunction: "c", conj: "c", interjection: "i", numeral: "u" },
};
const NO_WORD = /^(pn|abbreviation|acronym|suffix|prefix|symbol|letter)$/;

export const FREEDICT = [...WIKDICT, ...OLDER].map(
  (pair): Source => ({
    name: `freedict-${pair}`,
    ...languagesOf(pair),
    families: [WIKDICT.includes(pair) ? "cc" : "gpl"],
    links: () => linksOf(pair),
  }),
);

function* linksOf(pair: string): Generator<Link> {
  for (const entry of dictdEntries(`debian:dict-freedict-${pair}/usr/share/dictd/freedict-${pair}`)) {
    const [head = "", ...lines] = entry.split("\n");
    const word = plain(head.replace(/ [/<].*/, ""));
    const kind = /<(\w+)[^<]*>$/.exec(head)?.[1] ?? "";
    if (NO_WORD.test(kind)) continue;
    const part = PARTS[kind] ?? (/pron/i.test(kind) ? "p" : "");
    const senses = sensesIn(lines);
    for (const [sensePlace, sense] of senses.entries()) {
      const translations = plain(sense).split(/\s*[,;]\s*/);
      for (const [place, translation] of translations.entries()) {
        const weight = WIKDICT.includes(pair)
          ? byPlace(sensePlace + 0.7 * place)
          : OLDER_WEIGHT / (senses.length * translations.length) ** 0.25;
        yield [word, translation, part, weight];
      }
    }
  }
}

/** The lines of translations: the first line alone, or those numbered 1, 2, 3. Definitions lie between them. */
function sensesIn(lines: readonly string[]): string[] {
  const numbered: string[] = [];
  if (!lines[0]?.startsWith("1. ")) return lines.slice(0, 1);
  for (const line of lines) if (line.startsWith(`${numbered.length + 1}. `)) numbered.push(line.replace(/^\d+\./, ""));
  return numbered;
}

/** Without labels, asides, the next sense's number and Russian stress marks. */
const plain = (text: string) => text.replace(/<.*?>|\(.*?\)|\[.*?\]|\{.*?\}| \d+\.$|\u0301/g, "").trim();
