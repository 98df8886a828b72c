// The tables for the reader's language: each concept's words. English needs none, since its words name the concepts.
import { wordsName } from "../../src/engine/meanings/table-names.ts";
import type { Concept, Concepts } from "./concepts.ts";
import type { CorrectedLanguage } from "./corrected.ts";
import { grouped } from "./grouped.ts";
import { fitted, MAX_READER_BYTES, packTable } from "./table-files.ts";
import { bestOffer } from "./terms.ts";

/** Below this place, a concept keeps only its first word. */
const WITH_SYNONYMS = 9000;

/** By name. The concepts that are met least often are left out until the tables fit. */
export function readerTables({ lexicon, wordsFor }: CorrectedLanguage, ranked: readonly Concept[], concepts: Concepts) {
  const reader = lexicon.lang;
  const places = new Map(ranked.map((concept, place) => [concept, place]));
  const cellOf = (concept: Concept) => {
    const isUsual = (places.get(concept) ?? WITH_SYNONYMS) < WITH_SYNONYMS;
    const offer = bestOffer(wordsFor(concept), concept.written.has(reader) ? 3 : isUsual ? 2 : 1, String);
    return offer && { english: concept.english, label: concepts.labelOf(concept), ...offer };
  };
  // A sense without a cell has the words of the first, so a word's senses stay or go together.
  const groups = Array.from(grouped(ranked, ({ english, part }) => part + english).values(), (senses) => {
    const [first, ...later] = concepts.siblingsOf(senses[0] as Concept).map(cellOf);
    const others = later.flatMap((cell) => (cell && cell.choices[0] !== first?.choices[0] ? cell : []));
    return first ? [first, ...others] : others;
  });
  return fitted(groups, MAX_READER_BYTES, (kept) => {
    const byFamily = grouped(kept.flat(), ({ family }) => family);
    const tables = Array.from(byFamily, ([family, cells]) => {
      const lines = Array.from(
        grouped(cells, ({ english }) => english),
        ([english, own]) => [english, own.map(({ label, choices }) => [label, choices.join(";")])] as const,
      );
      return [wordsName(reader, family), packTable(lines)] as const;
    });
    return new Map(tables);
  });
}
