// Whether rows are a table, and which of its columns holds the words.
import type { Row } from "./rows.ts";

export interface Table {
  readonly count: number;
  /** From 0. Undefined unless the rows are plainly a table, or the caller named a column. */
  readonly column?: number;
  /** The row that names the columns. Rows above it are a title. */
  readonly heading?: Row | undefined;
  /** The column's cells are like "der Hund", so each of their words counts. */
  readonly holdsPhrases?: boolean;
  /** Where the rows may be a table, the first that has several words. */
  readonly doubt?: Row | undefined;
}

interface Known {
  /** From 1, as the caller named it. */
  readonly column?: number | undefined;
  readonly hasHeading?: boolean;
  /** The delimiter is one that only tables use. */
  readonly isTable?: boolean;
  /** Only spaces split the cells, as they split any words. */
  readonly isSpaced?: boolean;
}

const anyOf = (names: string) => new RegExp(`(?:^|[^\\p{L}])(?:${names.trim().replace(/\s+/g, "|")})(?!\\p{L})`, "iu");

const NAMES_OF_WORDS = `words? vocab vocabulary mots? vocabulaire palabras? vocabulario wort wörter vokabeln? parol[ae]
  vocabolo woord woorden palavras? słow[oa] ord slovo cuvânt riječ paraula слов[оа]`;
const ONLY_WORDS = new RegExp(`^(?:${NAMES_OF_WORDS.replace(/\s+/g, "|")})$`, "iu");
const WORDS = anyOf(`${NAMES_OF_WORDS} terms? terme término termine begriff lemma headword entry front spelling token`);
const OTHERS = anyOf(`translations? definitions? meanings? back examples? sentence notes? count frequency freq rank id
  level score points length pos speech gender category tags? clue hint traduction définition sens exemple traducción
  definición significado ejemplo übersetzung bedeutung beispiel traduzione definizione significato vertaling betekenis
  tradução tłumaczenie перевод english french spanish german italian dutch portuguese polish russian anglais français
  inglés español englisch deutsch französisch inglese italiano engels nederlands português polski en fr es de it nl`);

const MOST_TITLE_ROWS = 3;
const MOST_COLUMNS = 100;

const filledIn = ({ cells }: Row) => cells.filter((cell) => cell !== "");
const cellsIn = (rows: readonly Row[], column: number) => rows.flatMap(({ cells }) => cells[column] || []);
const isWord = (cell: string) => /^\p{L}[\p{L}\p{M}'’·-]*$/u.test(cell);
const isPhrase = (cell: string) => /[\p{L})]\s+[\p{L}(]/u.test(cell);
const isDefinition = (cell: string) => isPhrase(cell) && cell.split(/\s+/, 3).length === 3;
const isRowOfWords = (cell: string) => cell.includes(",") && !isPhrase(cell);
const isCapitalised = (cell: string) => /^\p{Lu}/u.test(cell);

function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function columnsOf(rows: readonly Row[], known: Known): Table {
  const count = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell !== "") + 1), 1);
  const heading = known.hasHeading ? rows[0] : headingOf(rows, known);
  const body = heading ? rows.slice(rows.indexOf(heading) + 1) : rows;
  const cellsOf = (column: number) => cellsIn(body, column);
  const take = (column: number) => ({ count, column, heading, holdsPhrases: shareOf(cellsOf(column), isPhrase) > 0.5 });
  if (known.column !== undefined) return take(known.column - 1);

  const all = Array.from({ length: Math.min(count, MOST_COLUMNS) }, (_, column) => column);
  const ofWords = all.filter((column) => shareOf(cellsOf(column), isWord) >= 0.6);
  if (heading) {
    const named = all.filter((column) => WORDS.test(heading.cells[column] ?? ""));
    const hasText = (column: number) => shareOf(cellsOf(column), (cell) => /\p{L}/u.test(cell)) > 0.5;
    const isEmpty = (column: number) => cellsOf(column).length === 0;
    return take(named.find(hasText) ?? named.find(isEmpty) ?? [...ofWords, ...all].find(hasText) ?? 0);
  }

  const isWide = body.length > 1 && shareOf(body, (row) => filledIn(row).length > 1) >= 0.6;
  if (!isWide) return { count };
  const mostly = (test: (cell: string) => boolean) => (column: number) => shareOf(cellsOf(column), test) >= 0.5;
  const leads = ofWords.length === 1 && !all.slice(0, ofWords[0]).some(mostly(isPhrase));
  // "Monday: cat, dog" is a label and its words.
  const isLabelled = known.isTable && all.some((column) => shareOf(cellsOf(column), isRowOfWords) === 1);
  const isPlain = !known.isSpaced && !isLabelled && (known.isTable || leads || all.some(mostly(isDefinition)));
  if (isPlain && ofWords[0] !== undefined) return { ...take(ofWords[0]), heading: titleOf(rows) };
  return { count, doubt: body.find((row) => filledIn(row).filter((cell) => /\p{L}/u.test(cell)).length > 1) };
}

/** The first row, after any title, that names its columns. */
function headingOf(rows: readonly Row[], known: Known): Row | undefined {
  const top = rows.slice(0, Math.min(MOST_TITLE_ROWS + 1, rows.length - 1));
  const firstWide = top.find((row) => filledIn(row).length > 1);
  if (!firstWide) return known.column !== undefined && mayBeHeading(top[0]?.cells.join("") ?? "") ? top[0] : undefined;

  const bodyOf = (row: Row) => rows.slice(rows.indexOf(row) + 1);
  const usualIn = (row: Row) =>
    filledIn(row).filter((name) => name === "#" || WORDS.test(name) || OTHERS.test(name)).length;
  const possible = top.filter(
    (row) => hasNames(row) && !(known.isSpaced && bodyOf(row).some(({ cells }) => cells.length !== row.cells.length)),
  );
  const named = possible.find((row) => usualIn(row) > 1 && 2 * usualIn(row) >= filledIn(row).length);
  if (named || possible[0] !== firstWide) return named;

  const isLikely = usualIn(firstWide) > 0 || known.column !== undefined;
  if (!isLikely && (known.isSpaced || firstWide.cells.some(isDefinition))) return undefined;
  const body = bodyOf(firstWide);
  return headsNumbers(firstWide, body) || standsOut(firstWide, body, isLikely ? 0.5 : 0.1) ? firstWide : undefined;
}

function hasNames(row: Row): boolean {
  const names = filledIn(row);
  return names.length > 1 && names.every((name) => name.split(/\s+/).length <= 3 && !/^[\d.]+$/.test(name));
}

function headsNumbers({ cells }: Row, body: readonly Row[]): boolean {
  const isNumber = (cell: string) => /^[\d.,%]+$/.test(cell);
  return cells.some((name, column) => name !== "" && shareOf(cellsIn(body, column), isNumber) === 1);
}

/** Capitals above cells that mostly have none. */
function standsOut(row: Row, body: readonly Row[], mostCapitals = 0.5): boolean {
  return filledIn(row).every(isCapitalised) && shareOf(body.flatMap(filledIn), isCapitalised) <= mostCapitals;
}

/** A lone capitalised cell above a table that has no heading. */
function titleOf([first, ...body]: readonly Row[]): Row | undefined {
  return first && filledIn(first).length === 1 && standsOut(first, body) ? first : undefined;
}

/** "word" may head a single column, or be its first word. */
export const mayBeHeading = (text: string): boolean => text.length < 20 && ONLY_WORDS.test(text);

/** "Word" above words in small letters. */
export function isPlainHeading(text: string, below: readonly string[]): boolean {
  const words = below.filter((line) => /\p{L}/u.test(line));
  return mayBeHeading(text) && isCapitalised(text) && shareOf(words, (line) => !/\p{Lu}/u.test(line)) > 0.8;
}
