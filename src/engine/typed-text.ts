/** Soft hyphens, zero-width and direction marks, byte order marks and the end-of-file mark of DOS. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: old editors do end files with Ctrl-Z
const INVISIBLE = /[\x1a\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** The lines of a file or pasted text, composed and without invisible characters, whatever its line ends. */
export function linesOf(text: string): string[] {
  const lines = text
    .replace(INVISIBLE, "")
    .normalize("NFC")
    .split(/\r*\n|[\r\x85\u2028\u2029]/);
  // Excel's way to name a CSV file's separator.
  if (/^"?sep=.?"?$/i.test(lines[0] ?? "")) lines[0] = "";
  return lines;
}

/** A typed word or prefix without the spaces and invisible characters that keyboards and pasting add. */
export function trimTyped(text: string): string {
  return text.replace(INVISIBLE, "").trim();
}

/** Short enough to quote in a message. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 80)];
  return characters.length > 40 ? `${characters.slice(0, 39).join("")}…` : text;
}
