/** Soft hyphens, zero-width and direction marks, emoji selectors, byte order marks and the end-of-file mark of DOS. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: old editors do end files with Ctrl-Z
const INVISIBLE = /[\x1a\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|\ufe0f/g;

/** Ordinary letters in another dress: full-width, circled, squared, bold or italic, and a PDF's ligatures. */
const STYLED = /[\u24b6-\u24e9\ufb00-\ufb06\uff01-\uffdc\u{1d400}-\u{1d7ff}\u{1f130}-\u{1f149}]/gu;

/** Emoji that show A to Z, in three runs of 26: in circles, in squares, and the halves of flags. */
const EMOJI_LETTER = /[\u{1f150}-\u{1f169}\u{1f170}-\u{1f189}\u{1f1e6}-\u{1f1ff}]/gu;
const EMOJI_A = [0x1f1e6, 0x1f170, 0x1f150];

/** No writing stacks over 30 marks on a letter, and composing a longer run takes time in the square of its length. */
const TOO_MANY_MARKS = /\p{M}{31}/gu;

export const hasTooManyMarks = (text: string): boolean => text.length > 30 && text.search(TOO_MANY_MARKS) >= 0;

/** The scripts that have letters of the same shape, such as O, О and Ο. */
export const LOOKALIKE_SCRIPTS = [/\p{sc=Latin}/u, /\p{sc=Cyrillic}/u, /\p{sc=Greek}/u];

/** The text with plain, composed letters and no invisible characters. */
function plainText(text: string): string {
  if (!/[^ -~\t\n\r]/.test(text)) return text;
  return text
    .replace(INVISIBLE, "")
    .replace(STYLED, (letter) => letter.normalize("NFKC"))
    .replace(EMOJI_LETTER, plainLetter)
    .replace(TOO_MANY_MARKS, "\ufffd")
    .normalize("NFC");
}

function plainLetter(emoji: string): string {
  const code = emoji.codePointAt(0) ?? 0;
  return String.fromCharCode(0x41 + code - Math.max(...EMOJI_A.filter((a) => a <= code)));
}

/** The lines of a file or pasted text, in plain letters, whatever its line ends. */
export function linesOf(text: string): string[] {
  const lines = plainText(text).split(/\r{0,2}\n|[\r\x85\u2028\u2029]/);
  // Excel's way to name a CSV file's separator.
  if (/^"?sep=.?"?$/i.test(lines[0] ?? "")) lines[0] = "";
  return lines;
}

/** A typed word or prefix in plain letters, without the spaces that keyboards and pasting add. */
export function trimTyped(text: string): string {
  return plainText(text).trim();
}

/** Short enough to quote in a message. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 80)];
  return characters.length > 40 ? `${characters.slice(0, 39).join("")}…` : text;
}
