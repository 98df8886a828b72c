// Derives the committed tables from their sources: `npm run meanings [-- LANG…]`. It needs Debian 12 with lttoolbox-dev
// and hunspell, and micromamba.
import { letterOf } from "../../src/engine/meanings/meanings.ts";
import { ENGLISH } from "../../src/engine/meanings/table-names.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { readCommitted } from "../words/committed.ts";
import { type Analysis, analysesOf, tagsOf } from "./analyses.ts";
import { articleFinder } from "./articles.ts";
import { Graph, type Word } from "./graph.ts";
import { languageTables } from "./language-tables.ts";
import { pictureFinder, pictureSource } from "./pictures.ts";
import type { Meaning } from "./senses/english.ts";
import { sensesOf, senseTables } from "./senses/tables.ts";
import { SOURCES } from "./sources/index.ts";
import { readersOf, writeTable } from "./table-files.ts";
import { Translator } from "./translator.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { Written } from "./written.ts";

/** Without it, a word that no word list has is taken for a slip or a name. */
const MIN_UNLISTED_ZIPF = 3;

const langs = LANGUAGES.map(({ code }) => code);
const dictionaries = new Map(langs.map((lang) => [lang, readCommitted(lang)]));

const graph = new Graph([...SOURCES, ...langs.filter((lang) => lang !== ENGLISH).map(pictureSource)]);
const written = new Written(graph, langs);
const translator = new Translator(graph, written, isFit);

const asked = process.argv.slice(2);
for (const [lang, dictionary] of dictionaries) {
  if (asked.length > 0 && !asked.includes(lang)) continue;
  const vocabulary = vocabularyOf(lang, dictionary);
  const spellings = vocabulary.flatMap((wanted) => wanted.spellings);
  const analyses = analysesOf(lang, spellings, { graph, written });
  if (lang === ENGLISH) {
    const senses = sensesOf(dictionary);
    for (const [name, table] of senseTables(senses, dictionary)) writeTable(name, table);
    for (const spelling of spellings) followSenses(analyses, spelling, senses.get(spelling));
  }
  const finders = { articleOf: articleFinder(lang, tagsOf(lang, spellings, graph)), pictureOf: pictureFinder(lang) };
  const tables = languageTables({ lang, readers: readersOf(lang), vocabulary, analyses, translator, ...finders });
  for (const [name, table] of tables) writeTable(name, table);
  console.log(`${lang}: ${tables.size} tables`);
}

/** Whether a child may be shown this as a translation. */
function isFit({ lang, text, zipf }: Word): boolean {
  const listings = text.split(/[ '’-]/).map((word) => dictionaries.get(lang)?.lookup(word));
  if (listings.some((listing) => listing?.offensive)) return false;
  return listings.every(Boolean) || (listings.length > 1 && zipf > 1) || zipf >= MIN_UNLISTED_ZIPF;
}

/** An English word's readings are those of its senses, which WordNet has counted. */
function followSenses(analyses: Map<string, Analysis[]>, spelling: string, meaning: Meaning | undefined): void {
  if (!meaning || written.readings(ENGLISH, spelling)) return;
  const readings = meaning.senses.flatMap(({ partOfSpeech }, at) => {
    const [lemma = "", part] = [meaning.lemmas[at], letterOf(partOfSpeech)];
    const word = graph.find(ENGLISH, lemma, part);
    return word ? [[word, { spelling, lemma, part, word, share: 1 }] as const] : [];
  });
  if (readings.length > 0) analyses.set(spelling, [...new Map(readings).values()]);
}
