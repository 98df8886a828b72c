import { bestReading, readingsSpelled } from "./choose-reading.ts";
import type { Reading } from "./definition.ts";
import { formsOf, partOfSpeechOf } from "./letters.ts";
import { type Row, SortedTable } from "./sorted-table.ts";
import { ENGLISH, type Pair, pairOf } from "./table-names.ts";

const MAX_TRANSLATIONS = 3;

/** In a row of forms, marks a reading after the first that is common too. */
export const ALSO_COMMON = "+";

/**
 * What the words of one language mean in another. They meet in concepts, so that tables grow with the number of
 * languages and not with its square. A concept is an English word and a sense: `letter:n2` is the noun's second. Without
 * a sense, it is the first of the lemma's own part of speech.
 *
 * - forms: `tiles → part of speech, form | lemma | spelling | article | picture`, a cell for each reading. An empty
 *   spelling is the tiles, and `^` is the tiles with a capital. The lemma is the spelling, changed as `2er` says: drop two
 *   letters, add "er". A cell with no part of speech only names a base word. An empty cell is in the other table.
 * - lemmas: `lemma → part of speech | concept;concept`. An English lemma without a cell is its own concept.
 * - words: `English → sense | word;word`. A sense without a cell has the words of the first.
 */
export class Meanings {
  /** The language of the translations. */
  readonly into: string;
  readonly #lang: string;
  readonly #forms: readonly SortedTable[];
  readonly #lemmas: readonly SortedTable[];
  readonly #words: readonly SortedTable[];

  constructor({ lang, into, forms, lemmas, words }: Pair<Uint8Array>) {
    const open = (bytes: Uint8Array) => new SortedTable(bytes);
    this.into = into;
    this.#lang = lang;
    this.#forms = forms.map(open);
    this.#lemmas = lemmas.map(open);
    this.#words = words.map(open);
  }

  /** The most frequent first. `word` is as tiles spell it, in lower case. */
  readings(word: string): Reading[] {
    return this.#formsOf(word).flatMap(({ grammar, spelling, lemma, article, picture }): Reading[] => {
      if (!grammar) return [];
      const [part, form] = [grammar.charAt(0), formsOf(grammar.slice(1))];
      const translations = this.#translate(lemma, part);
      const [not] = form.includes("negative") ? this.#wordsFor("not", "r") : [];
      return [
        {
          spelling,
          lemma,
          partOfSpeech: partOfSpeechOf(part),
          translations: not ? translations.map((translation) => `${not} ${translation}`) : translations,
          ...(form.length > 0 && { form }),
          ...(grammar.includes(ALSO_COMMON) && { alsoCommon: true }),
          ...(article && { article }),
          ...(picture && { picture }),
        },
      ];
    });
  }

  /** The most frequent reading, or that of a spelling which is known to be meant, such as a teacher's. */
  reading(word: string, spelling = ""): Reading | undefined {
    return bestReading(readingsSpelled(this.readings(word), spelling));
  }

  /** The lemma of a spelling that is too rare to have a reading. */
  baseOf(word: string, spelling: string): string | undefined {
    return this.#formsOf(word).find((form) => form.spelling === spelling)?.lemma;
  }

  #formsOf(word: string) {
    const rows: Row[] = [];
    for (const table of this.#forms) {
      for (const [place, row] of table.rowsOf(word).entries()) if (row.some(Boolean)) rows[place] = row;
    }
    return rows.map(([grammar = "", change = "", written = "", article, picture]) => {
      const spelling = written === "^" ? word.charAt(0).toUpperCase() + word.slice(1) : written || word;
      const [, dropped, added = ""] = /^(\d*)(.*)/.exec(change) ?? [];
      const lemma = spelling.slice(0, spelling.length - Number(dropped)) + added;
      return { grammar, spelling, lemma, article, picture };
    });
  }

  /** Each concept's first word, and then the other words of the first concept. */
  #translate(lemma: string, part: string): string[] {
    if (this.#lang === this.into) return [];
    const concepts = listIn(this.#lemmas, lemma, part) ?? (this.#lang === ENGLISH ? [lemma] : []);
    const words = concepts.map((concept) => {
      const [english = "", sense = part] = concept.split(":");
      return this.#wordsFor(english, sense);
    });
    const all = [...words.flatMap((own) => own.slice(0, 1)), ...(words[0] ?? [])];
    return [...new Set(all)].slice(0, MAX_TRANSLATIONS);
  }

  #wordsFor(english: string, sense: string): string[] {
    if (this.into === ENGLISH) return [english];
    return listIn(this.#words, english, sense, sense.charAt(0)) ?? [];
  }
}

/** The list in the cell with the first of these labels that any of the tables has. */
function listIn(tables: readonly SortedTable[], key: string, ...labels: string[]): string[] | undefined {
  const rows = tables.flatMap((table) => table.rowsOf(key));
  const [row] = labels.flatMap((label) => rows.filter(([own]) => own === label));
  return row?.[1]?.split(";");
}

/** The tables of meanings that a build made, and the way to read one. */
export interface MeaningTables<Table> {
  readonly byName: Readonly<Record<string, Table>>;
  read(table: Table): Promise<Uint8Array>;
}

/** Undefined if the language has no meanings, as with an operator's list that no language folded. */
export async function openMeanings<Table>(
  tables: MeaningTables<Table>,
  lang: string | undefined,
  reader: string,
): Promise<Meanings | undefined> {
  const pair = lang === undefined ? undefined : pairOf(tables.byName, lang, reader);
  if (!pair) return undefined;
  const readAll = (own: readonly Table[]) => Promise.all(own.map((table) => tables.read(table)));
  const [forms, lemmas, words] = await Promise.all([readAll(pair.forms), readAll(pair.lemmas), readAll(pair.words)]);
  return new Meanings({ ...pair, forms, lemmas, words });
}
