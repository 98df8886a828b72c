// The names under which the catalog lists the tables of meanings.

/** The one language that has senses, and into which every other is translated. */
export const ENGLISH = "en";

/** Words under CC-BY-SA and words under the GPL cannot share a table, so a pair has one for each. */
export const FAMILIES = ["cc", "gpl"] as const;
export type Family = (typeof FAMILIES)[number];

/** Senses are split into tables that are small enough to read within a request. */
export const SENSE_TABLES = { everyday: 8, rare: 16 } as const;

/** Words that start alike share a table, where their senses repeat and compress well. */
const SHARED_START = 4;

export const formsName = (lang: string) => `forms-${lang}`;

export const translationsName = (lang: string, into: string, family: Family) => `${lang}-${into}-${family}`;

export function sensesName(tier: keyof typeof SENSE_TABLES, word: string): string {
  let hash = 0;
  for (const letter of word.slice(0, SHARED_START)) hash = Math.imul(hash + letter.charCodeAt(0), 0x9e3779b1);
  return `senses-${tier}-${(hash >>> 16) % SENSE_TABLES[tier]}`;
}

export interface Pair<Table> {
  readonly forms: Table;
  /** One for each family. None where the reader speaks the words' own language. */
  readonly translations: readonly Table[];
  /** The reader's language, or English where there are no tables for that. */
  readonly into: string;
}

/** The tables that a reader needs for a language's words. Undefined if the language has none. */
export function pairOf<Table>(
  tables: Readonly<Record<string, Table>>,
  lang: string,
  reader: string,
): Pair<Table> | undefined {
  const tablesInto = (into: string) => FAMILIES.flatMap((family) => tables[translationsName(lang, into, family)] ?? []);
  const into = reader === lang || tablesInto(reader).length > 0 ? reader : ENGLISH;
  const forms = tables[formsName(lang)];
  return forms && { forms, translations: tablesInto(into), into };
}
