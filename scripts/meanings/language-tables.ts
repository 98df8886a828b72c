// One language's tables: its forms, and their lemmas' translations for each reader.
import { gzipSync } from "node:zlib";
import type { Row } from "../../src/engine/meanings/sorted-table.ts";
import { ENGLISH, FAMILIES, formsName, translationsName } from "../../src/engine/meanings/table-names.ts";
import { type Analysis, changeOf, MIN_SHARE } from "./analyses.ts";
import { grouped } from "./grouped.ts";
import { zipfOf } from "./sources/frequencies.ts";
import { MAX_PAIR_BYTES, packTable } from "./table-files.ts";
import type { Translations, Translator } from "./translator.ts";
import type { Wanted } from "./vocabulary.ts";
import type { Lemma } from "./written.ts";

const MAX_READINGS_A_SPELLING = 3;

export interface LanguageData {
  readonly lang: string;
  readonly readers: readonly string[];
  readonly vocabulary: readonly Wanted[];
  /** By spelling, the likeliest first. */
  readonly analyses: ReadonlyMap<string, readonly Analysis[]>;
  readonly translator: Translator;
  articleOf(noun: string): string | undefined;
  pictureOf(lemma: Lemma, english: () => readonly string[]): string | undefined;
}

/** By name. Rare words are left out, the least likely first, until every pair fits. */
export function languageTables(data: LanguageData): Map<string, Uint8Array> {
  const { lang, readers, vocabulary } = data;
  const all = vocabulary.map((wanted) => ({ ...wanted, readings: readingsOf(wanted, data) }));
  const words = all.filter(({ readings }) => readings.length > 0);
  const forms = words.map(({ word, readings }) => [word, readings.map((each) => formRow(word, each, data))] as const);
  // Each lemma with the place of the first word that needs it.
  const needs = words.flatMap(({ readings }, place) => readings.map((reading) => ({ ...reading, place })));
  const lemmas = [...grouped(needs, ({ lemma, part }) => part + lemma).values()].flatMap(([first]) => first ?? []);
  const translated = readers.map((reader) => ({
    reader,
    rows: lemmas.flatMap(({ lemma, part, word, place }) => {
      const translations = data.translator.translate(word, reader);
      return translations ? [{ lemma, part, place, ...translations }] : [];
    }),
  }));

  for (let count = words.length; ; ) {
    const formsTable = packTable(forms.slice(0, count));
    const pairs = translated.map(({ reader, rows }) =>
      translationTables(
        lang,
        reader,
        rows.filter(({ place }) => place < count),
      ),
    );
    const sizes = pairs.map((pair) => pair.reduce((sum, [, table]) => sum + gzipSync(table).length, 0));
    const size = gzipSync(formsTable).length + Math.max(...sizes);
    if (size <= MAX_PAIR_BYTES) return new Map([[formsName(lang), formsTable], ...pairs.flat()]);
    count = Math.floor(count * (MAX_PAIR_BYTES / size) ** 1.3 * 0.99);
  }
}

/** The most frequent first. */
function readingsOf({ spellings }: Wanted, { lang, analyses, translator }: LanguageData): Analysis[] {
  const isTranslated = ({ word }: Analysis) => lang === ENGLISH || translator.hasEnglish(word);
  const groups = spellings.map((spelling) => {
    const all = analyses.get(spelling) ?? [];
    const translated = all.filter(isTranslated);
    const likely = (translated.length > 0 ? translated : all).filter(
      ({ share }, place) => place === 0 || share >= MIN_SHARE,
    );
    const frequency = 10 ** zipfOf(lang, spelling) * likely.reduce((sum, { share }) => sum + share, 0);
    return { frequency, readings: likely.slice(0, MAX_READINGS_A_SPELLING) };
  });
  return groups.sort((a, b) => b.frequency - a.frequency).flatMap(({ readings }) => readings);
}

function formRow(tiles: string, reading: Analysis, { lang, translator, articleOf, pictureOf }: LanguageData): Row {
  const { spelling, lemma, part, word } = reading;
  const capitalised = tiles.charAt(0).toUpperCase() + tiles.slice(1);
  const written = spelling === tiles ? "" : spelling.replace(capitalised, "^");
  const english = () => (lang === ENGLISH ? [lemma] : (translator.translate(word, ENGLISH)?.words ?? []));
  const article = part === "n" ? articleOf(lemma) : undefined;
  return [part, changeOf(spelling, lemma), written, article ?? "", pictureOf(reading, english) ?? ""];
}

function translationTables(lang: string, reader: string, rows: readonly (Lemma & Translations)[]) {
  return FAMILIES.map((family) => {
    const byLemma = grouped(
      rows.filter((row) => row.family === family),
      ({ lemma }) => lemma,
    );
    const table = packTable(
      Array.from(byLemma, ([lemma, own]) => [lemma, own.map(({ part, words }) => [part, words.join(";")])]),
    );
    return [translationsName(lang, reader, family), table] as const;
  });
}
