/** How written text becomes the letters that tiles show. Packed dictionaries carry their rule with them. */
export interface FoldRule {
  /** The letters of the tiles, in alphabetical order. Any other letter loses its accents. */
  readonly alphabet: string;
  /** Letters that tiles spell another way than by dropping the accent, such as German ä → ae. */
  readonly respell?: Readonly<Record<string, string>>;
}

export const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";
export const DROP_ACCENTS: FoldRule = { alphabet: A_TO_Z };

const LIGATURES: Readonly<Record<string, string>> = { æ: "ae", œ: "oe", ĳ: "ij", ß: "ss", ŀ: "l" };

export const isAToZ = (text: string): boolean => /^[a-z]*$/.test(text);
export const isAscii = (text: string): boolean => !/[^ -~]/.test(text);

/** Splits text into letters, each with its combining marks. */
export function lettersOf(text: string): string[] {
  return isAscii(text) ? text.split("") : (text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);
}

/** Whether tiles could spell this text: it has letters and nothing else, but for the dot of Catalan l·l. */
export function isSpellable(text: string): boolean {
  return isAscii(text) ? /^[a-zA-Z]+$/.test(text) : /^\p{L}[\p{L}\p{M}]*$/u.test(text.replace(/l·l/gi, "ll"));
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
  const exact = lowerCase(text).replaceAll("ς", "σ").replaceAll("·", "");
  if (!rule || isWrittenIn(exact, rule.alphabet)) return exact;
  return exact.replace(/[a-z]\p{M}+|[^ -~]\p{M}*/gu, (letter) => foldLetter(letter, rule));
}

function isWrittenIn(text: string, alphabet: string): boolean {
  for (const letter of text) if (!alphabet.includes(letter)) return false;
  return true;
}

function foldLetter(letter: string, { alphabet, respell }: FoldRule): string {
  if (alphabet.includes(letter)) return letter;
  const base = letter.normalize("NFD").replace(/\p{M}+$/u, "");
  const hasTile = base !== "" && (isAToZ(base) || alphabet.includes(base));
  return respell?.[letter] ?? (hasTile ? base : (LIGATURES[base] ?? letter));
}

/** The capital of a letter, or the letter itself where no capital leads back to it (ß, ı, scripts without case). */
export function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return lowerCase(upper) === letter ? upper : letter;
}
