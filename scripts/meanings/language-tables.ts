// The tables for the language of the words: its forms, and their lemmas' concepts.
import { lettersOfForms } from "../../src/engine/meanings/letters.ts";
import { ALSO_COMMON } from "../../src/engine/meanings/meanings.ts";
import type { Row } from "../../src/engine/meanings/sorted-table.ts";
import { ENGLISH, FAMILIES, FORM_FAMILIES, formsName, lemmasName } from "../../src/engine/meanings/table-names.ts";
import { type Analysis, isWrittenHeadword } from "./analyses.ts";
import type { Concept, Concepts } from "./concepts.ts";
import { grouped } from "./grouped.ts";
import type { Entry } from "./lexicon.ts";
import { zipfOf } from "./sources/frequencies.ts";
import { fitted, MAX_PAIR_BYTES, MAX_READER_BYTES, packTable } from "./table-files.ts";
import { bestOffer, changeOf, type Lemma } from "./terms.ts";
import type { Wanted } from "./vocabulary.ts";

const MAX_READINGS_A_SPELLING = 3;

/** A further reading needs this share of its spelling's occurrences, and is common with this share of the first's. */
const MIN_SHARE = { shown: 0.07, common: 0.3 };

/** Below this, frequencies cannot tell which readings are common. */
const MIN_COMMON_ZIPF = 3.5;

/** What is added to a word's rank. A lemma teaches more than one of its forms, and a written one is a child's word. */
const BONUS = { lemma: 0.7, writtenLemma: 3, pictured: 3, untranslated: -1 };

export interface LanguageData {
  readonly lang: string;
  readonly vocabulary: readonly Wanted[];
  /** By spelling, the likeliest first. */
  readonly analyses: ReadonlyMap<string, readonly Analysis[]>;
  readonly concepts: Concepts;
  articleOf(noun: string): string | undefined;
  pictureOf(lemma: Lemma, english: readonly string[]): string | undefined;
}

export interface Reading extends Analysis {
  readonly isAlsoCommon: boolean;
}

/** By name. The words of the lowest ranks are left out until the tables fit beside any reader's. */
export function languageTables(data: LanguageData): Map<string, Uint8Array> {
  const words = data.vocabulary.flatMap((wanted) => {
    const readings = readingsOf(wanted, data);
    const rows = readings.map((reading) => formRow(wanted.word, reading, data));
    const bonus = Math.max(...readings.map((reading) => bonusOf(reading, data)));
    return readings.length > 0 ? { word: wanted.word, rank: wanted.rank + bonus, readings, rows } : [];
  });
  words.sort((a, b) => b.rank - a.rank);
  return fitted(words, MAX_PAIR_BYTES - MAX_READER_BYTES, (kept) => {
    const forms = FORM_FAMILIES.flatMap((family) => {
      const own = kept.filter(({ readings }) => readings.some((reading) => reading.family === family));
      const lines = own.map(
        ({ word, readings, rows }) =>
          [word, rows.map((row, at) => (readings[at]?.family === family ? row : []))] as const,
      );
      return own.length > 0 ? [[formsName(data.lang, family), packTable(lines)] as const] : [];
    });
    const entries = new Set(kept.flatMap(({ readings }) => readings.flatMap(({ entry }) => entry ?? [])));
    return new Map([...forms, ...lemmaTables([...entries], data)]);
  });
}

/** The most frequent first. */
export function readingsOf({ spellings }: Pick<Wanted, "spellings">, { lang, analyses }: LanguageData): Reading[] {
  const groups = spellings.map((spelling) => {
    const all = analyses.get(spelling) ?? [];
    const likely = all.filter(
      (each, place) => place === 0 || each.isPinned || isWrittenHeadword(each) || each.share >= MIN_SHARE.shown,
    );
    const frequency = 10 ** zipfOf(lang, spelling);
    const weight = frequency * likely.reduce((sum, { entry, share }) => sum + (entry ? share : 0), 0);
    return { frequency, weight, readings: likely.slice(0, MAX_READINGS_A_SPELLING) };
  });
  groups.sort((a, b) => b.weight - a.weight);
  const floor = Math.max(10 ** MIN_COMMON_ZIPF, (groups[0]?.weight ?? 0) * MIN_SHARE.common);
  return groups.flatMap(({ frequency, weight, readings }, place) =>
    readings.map((reading, at) => {
      // Where a spelling's readings are written, they are its common ones.
      const own = reading.isPinned ? weight : readings[0]?.isPinned ? 0 : frequency * reading.share;
      return { ...reading, isAlsoCommon: place + at > 0 && own >= floor };
    }),
  );
}

function bonusOf(reading: Reading, data: LanguageData): number {
  const { entry, spelling, lemma } = reading;
  if (!entry) return BONUS.untranslated;
  if (spelling !== lemma) return 0;
  if (pictureIn(reading, data)) return BONUS.pictured;
  return entry.isWritten ? BONUS.writtenLemma : BONUS.lemma;
}

const pictureIn = (reading: Reading, { pictureOf }: LanguageData) =>
  pictureOf(reading, reading.entry?.meanings.map(([{ english }]) => english) ?? []);

function formRow(tiles: string, reading: Reading, data: LanguageData): Row {
  const { spelling, lemma, part, form, isAlsoCommon } = reading;
  const capitalised = tiles.charAt(0).toUpperCase() + tiles.slice(1);
  const written = spelling === tiles ? "" : spelling === capitalised ? "^" : spelling;
  const grammar = part && part + lettersOfForms(form) + (isAlsoCommon ? ALSO_COMMON : "");
  const article = part === "n" ? data.articleOf(lemma) : undefined;
  return [grammar, changeOf(spelling, lemma), written, article ?? "", pictureIn(reading, data) ?? ""];
}

function lemmaTables(entries: readonly Entry[], { lang, concepts }: LanguageData) {
  const cells = entries.flatMap(({ text, part, meanings, isWritten }) => {
    const nameOf = (concept: Concept) => {
      const label = concepts.labelOf(concept);
      return label === part ? concept.english : `${concept.english}:${label}`;
    };
    const offer = bestOffer(meanings, isWritten ? 3 : 2, ({ english }) => english);
    const names = offer?.choices.map(nameOf).join(";");
    return offer && names && !(lang === ENGLISH && names === text) ? { text, row: [part, names], ...offer } : [];
  });
  return FAMILIES.flatMap((family) => {
    const own = cells.filter((cell) => cell.family === family);
    const byLemma = grouped(own, ({ text }) => text);
    const table = packTable(Array.from(byLemma, ([text, rows]) => [text, rows.map(({ row }) => row)]));
    return own.length > 0 ? [[lemmasName(lang, family), table] as const] : [];
  });
}
