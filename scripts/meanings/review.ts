// Prints what boards produce, the most often met first, for reading and correcting. It leaves out what is written.
//   npm run meanings:review -- LANG…    each lemma's English, with the forms that lead to it
//   npm run meanings:review             each concept's words in every language
import { ENGLISH } from "../../src/engine/meanings/table-names.ts";
import { readCommitted } from "../words/committed.ts";
import type { Concept } from "./concepts.ts";
import { startDerivation } from "./derivation.ts";
import { grouped } from "./grouped.ts";
import { readingsOf } from "./language-tables.ts";
import { findsOnBoards } from "./measure.ts";
import { kept } from "./sources/source.ts";

/** Other boards than those that the measures roll. */
const BOARDS = { seed: "review", count: 1000 };

/** What a find counts for if it is no everyday word. */
const RARE = 0.1;

const { langs: allLangs, concepts, languageOf, languageData } = startDerivation();
const asked = process.argv.slice(2);
if (asked.length > 0) for (const lang of asked) printLemmas(lang);
else printConcepts();

function metIn(lang: string) {
  const data = languageData(languageOf(lang).lexicon);
  const dictionary = readCommitted(lang);
  const counts = kept(`finds-${lang}-${dictionary.size}`, () => {
    const byWord = grouped(findsOnBoards(lang, dictionary, BOARDS.seed, BOARDS.count), ({ word }) => word);
    return Array.from(byWord, ([word, finds]) => [word, finds.length * (finds[0]?.common ? 1 : RARE)] as const);
  });
  return counts.map(([word, count]) => {
    const spellings = dictionary.lookup(word)?.spellings ?? [word];
    const [reading] = readingsOf({ spellings }, data);
    return { spelling: reading?.spelling ?? spellings.join("/"), count, reading };
  });
}

/** A form that recurs on every board is still one word to correct, so counts grow slowly. */
function byCount<Key, Find extends { count: number }>(finds: readonly Find[], keyOf: (find: Find) => Key) {
  const groups = Array.from(grouped(finds, keyOf), ([key, own]) => ({
    key,
    finds: own.sort((a, b) => b.count - a.count),
    count: own.reduce((sum, { count }) => sum + Math.min(count, 4 + Math.sqrt(count)), 0),
  }));
  return groups.sort((a, b) => b.count - a.count);
}

function printLemmas(lang: string): void {
  const unwritten = metIn(lang).filter(({ reading }) => !reading?.isPinned);
  for (const { finds, count } of byCount(
    unwritten,
    ({ reading, spelling }) => reading?.entry ?? reading?.lemma ?? spelling,
  )) {
    const { lemma = "", part = "", entry } = finds[0]?.reading ?? {};
    const english = entry?.meanings[0]?.[0].english ?? "?";
    console.log(
      [lang, count.toFixed(1), lemma, part, english, entry?.isWritten, finds.map((find) => find.spelling)].join("|"),
    );
  }
}

function printConcepts(): void {
  const langs = allLangs.filter((lang) => lang !== ENGLISH);
  const finds = allLangs.flatMap(metIn).flatMap(({ reading, count }) => {
    const concept: Concept | undefined = reading?.entry?.meanings[0]?.[0];
    return concept && concept.written.size < langs.length ? { concept, count } : [];
  });
  console.log(["count", "sense", ENGLISH, ...langs].join("|"));
  for (const { key, count } of byCount(finds, ({ concept }) => concept)) {
    const words = langs.map((lang) => key.words[lang]?.[0]?.[0] ?? "");
    console.log([count.toFixed(1), concepts.labelOf(key), key.english, ...words].join("|"));
  }
}
