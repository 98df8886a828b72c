// The rows above a table's first word: a title, and a row that names the columns.
import { LANGUAGES } from "../../../languages/index.ts";
import type { Row } from "./rows.ts";

const setOf = (names: string) => new Set(names.trim().split(/\s+/));

const OF_WORDS = setOf(`word words vocab vocabulary term terms headword lemma spelling spellings token mot mots
  vocabulaire terme palabra palabras vocabulario término wort wörter vokabel vokabeln begriff wortschatz parola parole
  vocabolo termine woord woorden palavra palavras vocabulário termo słowo słowa słówko słówka wyraz ord glosa glosor
  glose gloser slovo slova slovíčko slovíčka cuvânt cuvinte riječ riječi paraula paraules vocabulari слово слова термин`);
const OF_CLUES = setOf(`translation translations definition definitions meaning meanings clue clues gloss traduction
  définition signification traducción definición significado übersetzung bedeutung traduzione definizione significato
  vertaling betekenis definitie tradução definição tłumaczenie znaczenie definicja översättning betydelse oversættelse
  betydning oversettelse překlad význam traducere definiție prijevod značenje traducció significat definició перевод
  значение определение`);
/** These are everyday vocabulary too, so they name a column only beside a surer name. */
const OF_OTHERS = setOf(`# no nr id n type class pos part speech noun verb adjective gender genre article artikel plural
  example examples exemple ejemplo beispiel esempio sentence note notes count frequency freq rank level score points
  length category topic unit lesson tag tags hint entry name sens picture image pronunciation ipa`);
/** The languages that a heading may name besides the built-in ones. */
const MORE_LANGUAGES = "ar bg bn el et fa fi he hi hu id ja ko la lt lv no sk sl so sq sr th tl tr uk ur vi zh";
const SIDES_OF_A_CARD = /^(?:Front Back|[Qq]uestion [Aa]nswer|Vorderseite Rückseite|[Rr]ecto [Vv]erso)\b/;
const MOST_TITLE_ROWS = 3;

let languageNames: Set<string> | undefined;

/** In any of the built-in languages, or in itself. It takes a few milliseconds, so only a likely heading asks. */
function namesLanguage(name: string): boolean {
  const builtIn = LANGUAGES.map(({ code }) => code);
  const codes = [...builtIn, ...MORE_LANGUAGES.split(" ")];
  const namesIn = (locale: string, named: string[]) => {
    const names = new Intl.DisplayNames(locale, { type: "language" });
    return named.flatMap((code) => [code, names.of(code)!.toLowerCase()]);
  };
  languageNames ??= new Set([
    ...builtIn.flatMap((locale) => namesIn(locale, locale === "en" ? codes : [...builtIn, "no", "tr", "uk", "ar"])),
    ...codes.flatMap((code) => namesIn(code, [code])),
  ]);
  return languageNames.has(name);
}

const wordsIn = (cell: string) => cell.toLowerCase().match(/[\p{L}\p{M}#]+/gu) ?? [];
const filledIn = ({ cells }: Row) => cells.filter((cell) => cell !== "");
const isCapitalised = (cell: string) => /^\p{Lu}/u.test(cell);
const isSureName = (word: string) =>
  OF_WORDS.has(word) || OF_CLUES.has(word) || (word.length > 2 && namesLanguage(word));
const isName = (word: string) => OF_OTHERS.has(word) || isSureName(word);

export const namesWords = (cell = ""): boolean => wordsIn(cell).some((word) => OF_WORDS.has(word));
export const namesClues = (cell = ""): boolean => wordsIn(cell).some(isSureName);

/** "In English" and "French word" name a column, and "French pastry" does not. */
export function namesColumn(cell: string): boolean {
  const words = wordsIn(cell);
  return words.length <= 3 && words.some(isName) && words.every((word) => word.length <= 3 || isName(word));
}

function isHeading(row: Row, body: readonly Row[]): boolean {
  const cells = filledIn(row);
  if (cells.length < 2 || body.length === 0) return false;
  const isNumber = (cell = "") => /^[\d.,%]+$/.test(cell);
  const headsNumbers = (name: string, column: number) =>
    name !== "" && !/\d/.test(name) && body.every((each) => isNumber(each.cells[column]));
  if (row.cells.some(headsNumbers) || SIDES_OF_A_CARD.test(cells.join(" "))) return true;
  if (cells.length === 2 && cells.every((cell) => /^[a-z]{2}$/i.test(cell) && namesLanguage(cell.toLowerCase()))) {
    return !filledIn(body[0]!).every((cell) => cell.length <= 3);
  }
  const namesColumns = (each: Row) =>
    2 * filledIn(each).filter(namesColumn).length >= filledIn(each).length &&
    filledIn(each).some((cell) => namesColumn(cell) && namesClues(cell));
  // "mot,word" and "význam,sense" are vocabulary, and so is "anglais,English" above more such rows.
  const isVocabulary = () =>
    cells.every((cell) => OF_WORDS.has(cell)) ||
    cells.every((cell) => OF_CLUES.has(cell) || !namesColumn(cell)) ||
    body.slice(0, 2).every(namesColumns);
  return namesColumns(row) && !isVocabulary();
}

/** A lone line above a list, such as "Week 3" or "Spelling words". */
export const isTitle = (text: string): boolean =>
  /\p{L} ?\d|\d ?\p{L}{2}/u.test(text) || (wordsIn(text).length > 1 && namesWords(text));

/** One name above one column. In small letters it may as well be the list's first word. */
export const mayHeadColumn = (text: string): boolean => OF_WORDS.has(text.toLowerCase());

/** The last row above the words, and whether it names the columns. */
export function headingOf(rows: readonly Row[]): { row: Row; hasNames: boolean } | undefined {
  const isLone = (row: Row) => filledIn(row).length === 1;
  const width = Math.max(...rows.map((row) => filledIn(row).length));
  const top = rows.slice(0, Math.min(MOST_TITLE_ROWS + 1, rows.length - 1));
  const isPreamble = (row: Row, place: number) =>
    filledIn(row).length < width || isTitle(row.cells.join(" ")) || rows[place + 1]!.line > row.line + 1;
  for (const [place, row] of top.entries()) {
    if (isHeading(row, rows.slice(place + 1))) return { row, hasNames: true };
    if (!isPreamble(row, place)) break;
  }
  const [first, ...body] = rows;
  if (!first || body.length === 0 || !isLone(first)) return undefined;
  const text = filledIn(first)[0]!;
  const standsOut = isCapitalised(text) && !body.some((row) => isLone(row) || filledIn(row).some(isCapitalised));
  return standsOut || isTitle(text) || mayHeadColumn(text) ? { row: first, hasNames: false } : undefined;
}
