// Tables as CSV files that open in a spreadsheet or a flashcard program.

export type CsvRows = readonly (readonly (string | number)[])[];

/** A spreadsheet would run a cell that starts so as a formula, also with the full-width signs of Asian keyboards. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/**
 * Rows as the text of a file, which starts with the mark that tells Excel its encoding. Where `locale` writes 1,5 for
 * one and a half, Excel splits cells at semicolons: `csvOf([["chat", 2]], "fr")` has the row `"chat";2`.
 */
export function csvOf(rows: CsvRows, locale: string): string {
  const separator = separatorIn(locale);
  const cell = (value: string | number) =>
    typeof value === "number"
      ? value.toLocaleString(locale, { useGrouping: false, numberingSystem: "latn" }).replace("−", "-")
      : `"${value.replace(FORMULA, "'$&").replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;
}

function separatorIn(locale: string): string {
  // The Swiss write 1.5, and still split at semicolons.
  return (1.5).toLocaleString(locale).includes(",") || /-(CH|LI)\b/.test(locale) ? ";" : ",";
}

/** Downloads the rows as `NAME.csv`. The browser's region settles the separator, which differs between es-ES and es-MX. */
export function saveCsv(name: string, rows: CsvRows, reader: string): void {
  const locale = navigator.languages.find((tag) => tag.startsWith(`${reader}-`)) ?? reader;
  const href = URL.createObjectURL(new Blob([csvOf(rows, locale)], { type: "text/csv;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
}
