import { lowerCase } from "../../languages/fold.ts";
import { PARTS_OF_SPEECH, type PartOfSpeech, type Reading } from "./definition.ts";
import { SortedTable } from "./sorted-table.ts";
import { type Pair, pairOf } from "./table-names.ts";

/** The letter that stands for each of `PARTS_OF_SPEECH` in a table. */
const PART_LETTERS = "nvarpdeciu";

export const letterOf = (part: PartOfSpeech): string => PART_LETTERS.charAt(PARTS_OF_SPEECH.indexOf(part));

export const partOfSpeechOf = (letter = ""): PartOfSpeech => PARTS_OF_SPEECH[PART_LETTERS.indexOf(letter)] ?? "noun";

/**
 * What the words of one language mean in another. It takes two kinds of table, with a row for each reading:
 *
 * - forms: `tiles → part of speech | lemma | spelling | article | picture`. An empty spelling is the tiles, and `^` is the
 *   tiles with a capital. The lemma is the spelling, changed as `2er` says: drop two letters, add "er".
 * - translations: `lemma → part of speech | translation;translation`.
 */
export class Meanings {
  /** The language of the translations. */
  readonly into: string;
  readonly #forms: SortedTable;
  readonly #translations: readonly SortedTable[];

  constructor({ forms, translations, into }: Pair<Uint8Array>) {
    this.into = into;
    this.#forms = new SortedTable(forms);
    this.#translations = translations.map((bytes) => new SortedTable(bytes));
  }

  /** The most frequent first. `word` is as tiles spell it, in lower case. */
  readings(word: string): Reading[] {
    return this.#forms.rowsOf(word).map(([part, change = "", written = "", article, picture]) => {
      const spelling = written === "^" ? word.charAt(0).toUpperCase() + word.slice(1) : written || word;
      const [, dropped, added = ""] = /^(\d*)(.*)/.exec(change) ?? [];
      const lemma = spelling.slice(0, spelling.length - Number(dropped)) + added;
      const rows = this.#translations.flatMap((table) => table.rowsOf(lemma));
      return {
        spelling,
        lemma,
        partOfSpeech: partOfSpeechOf(part),
        translations: rows.find(([each]) => each === part)?.[1]?.split(";") ?? [],
        ...(article && { article }),
        ...(picture && { picture }),
      };
    });
  }

  /** The reading that is spelled as typed, or else the first. */
  reading(word: string, typed = ""): Reading | undefined {
    const readings = this.readings(word);
    const alike = readings.filter(({ spelling }) => lowerCase(spelling) === lowerCase(typed));
    // Capitals count only where they tell readings apart: Essen and essen.
    const exact = alike.filter(({ spelling }) => spelling === typed);
    const candidates = [exact, alike, readings].find(({ length }) => length > 0) ?? [];
    return candidates.find(({ translations }) => translations.length > 0) ?? candidates[0];
  }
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
  const [forms, translations] = await Promise.all([
    tables.read(pair.forms),
    Promise.all(pair.translations.map((table) => tables.read(table))),
  ]);
  return new Meanings({ forms, translations, into: pair.into });
}
