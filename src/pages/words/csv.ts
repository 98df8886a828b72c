/** A spreadsheet would run a cell that starts so as a formula. */
const FORMULA = /^[=+\-@\t\r]/;

/** Rows as a CSV file. It has no header, which a flashcard program would take for a card, and a mark that tells Excel its encoding. */
export function csvOf(rows: readonly (readonly string[])[]): string {
  const cell = (text: string) => `"${text.replace(FORMULA, "'$&").replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(cell).join()}\r\n`).join("")}`;
}
