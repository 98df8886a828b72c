// The names under which the catalog lists the tables of meanings.

/** The one language that has senses, and whose words name the concepts. */
export const ENGLISH = "en";

/** Words under CC-BY-SA and words under the GPL cannot share a table, so each family has its own. */
export const FAMILIES = ["cc", "gpl"] as const;
export type Family = (typeof FAMILIES)[number];

/** Senses are split into tables that are small enough to read within a request. */
export const SENSE_TABLES = { everyday: 8, rare: 16 } as const;

/** Words that start alike share a table, where their senses repeat and compress well. */
const SHARED_START = 4;

/** Nor can a lemma that only a list under the ODbL knows stand among the other forms. */
export const FORM_FAMILIES = ["gpl", "odbl"] as const;
export type FormFamily = (typeof FORM_FAMILIES)[number];

export const formsName = (lang: string, family: FormFamily) => `forms-${lang}-${family}`;
export const lemmasName = (lang: string, family: Family) => `lemmas-${lang}-${family}`;
export const wordsName = (reader: string, family: Family) => `words-${reader}-${family}`;

/** A table's name without its language or number. One word's meaning needs at most one table of each kind. */
export const kindOfTable = (name: string): string => name.replace(/-[a-z]{2,3}(?=-)|-\d+$/, "");

export function sensesName(tier: keyof typeof SENSE_TABLES, word: string): string {
  let hash = 0;
  for (const letter of word.slice(0, SHARED_START)) hash = Math.imul(hash + letter.charCodeAt(0), 0x9e3779b1);
  return `senses-${tier}-${(hash >>> 16) % SENSE_TABLES[tier]}`;
}

/** The tables that a reader needs for a language's words. In the reader's own language, those are only the forms. */
export interface Pair<Table> {
  readonly lang: string;
  /** The reader's language. */
  readonly into: string;
  readonly forms: readonly Table[];
  readonly lemmas: readonly Table[];
  readonly words: readonly Table[];
}

/** Undefined if the language has no tables. */
export function pairOf<Table>(
  tables: Readonly<Record<string, Table>>,
  lang: string,
  into: string,
): Pair<Table> | undefined {
  const named = (names: readonly string[]) => names.flatMap((name) => tables[name] ?? []);
  const families = lang === into ? [] : FAMILIES;
  const forms = named(FORM_FAMILIES.map((family) => formsName(lang, family)));
  const lemmas = named(families.map((family) => lemmasName(lang, family)));
  const words = named(families.map((family) => wordsName(into, family)));
  return forms.length > 0 ? { lang, into, forms, lemmas, words } : undefined;
}

export const tablesOf = <Table>({ forms, lemmas, words }: Pair<Table>): Table[] => [...forms, ...lemmas, ...words];
