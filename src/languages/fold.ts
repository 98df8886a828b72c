/** How written text becomes the letters that tiles show. Packed dictionaries carry their rule with them. */
export interface FoldRule {
  /** The letters of the tiles, in alphabetical order. Any other Latin letter loses its accents. */
  readonly alphabet: string;
  /** Letters that tiles spell another way than by dropping the accent, such as German ä → ae. */
  readonly respell?: Readonly<Record<string, string>>;
}

export const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";
export const DROP_ACCENTS: FoldRule = { alphabet: A_TO_Z };

const LIGATURES: Readonly<Record<string, string>> = { æ: "ae", œ: "oe", ĳ: "ij", ß: "ss" };

export const isAToZ = (text: string): boolean => /^[a-z]*$/.test(text);
export const isAscii = (text: string): boolean => !/[^ -~]/.test(text);

/** Splits text into letters, each with its combining marks. */
export function lettersOf(text: string): string[] {
  return isAscii(text) ? text.split("") : (text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);
}

/** Whether tiles could spell this text: it has letters and nothing else. */
export function isSpellable(text: string): boolean {
  return isAscii(text) ? /^[a-zA-Z]+$/.test(text) : /^\p{L}[\p{L}\p{M}]*$/u.test(text);
}

/** Lower case and composed, with every accent kept. */
export function lowerCase(text: string): string {
  const lower = text.toLowerCase();
  return isAscii(lower) ? lower : lower.normalize("NFC");
}

/** The text as tiles spell it. With no rule, only letter case and composition are evened out. */
export function fold(text: string, rule?: FoldRule): string {
  if (isAscii(text)) return text.toLowerCase();
  // Greek has one capital, and so one tile, for its two small sigmas.
  const exact = lowerCase(text).replaceAll("ς", "σ");
  if (!rule) return exact;
  return exact.replace(/[a-z]\p{M}+|[^ -~]\p{M}*/gu, (letter) => foldLetter(letter, rule));
}

function foldLetter(letter: string, { alphabet, respell }: FoldRule): string {
  if (alphabet.includes(letter)) return letter;
  const base = letter.normalize("NFD").replace(/\p{M}+$/u, "");
  return respell?.[letter] ?? LIGATURES[base] ?? (base !== "" && isAToZ(base) ? base : letter);
}

/** The capital of a letter, or the letter itself where no capital leads back to it (ß, ı, scripts without case). */
export function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return lowerCase(upper) === letter ? upper : letter;
}
