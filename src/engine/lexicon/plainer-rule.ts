/**
 * A word list with no language does not say whether its tiles have accents. So it is packed as it is written, and again
 * in plainer letters, and a search takes the plainest copy that has the board's tiles. With the list "café", a board
 * that shows É is searched for café, and one that shows only A to Z for cafe.
 *
 * A copy may have a plainer copy of its own. Turkish "ışık" is packed as ışık, as işik and as isik.
 */
import { A_TO_Z, DROP_ACCENTS, type FoldRule, fold, isAToZ } from "../../languages/fold.ts";

const HEBREW_FINALS: Readonly<Record<string, string>> = { ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };
/** Scripts whose marks are accents and vowel points, which tiles leave out. */
const POINTED = /^[\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}]/u;
const STRESSED_CYRILLIC = /^(\p{sc=Cyrillic})\u0301$/u;
const TURKISH_LETTERS = "çğöşüə";

/**
 * How to fold a copy that has these letters into the next plainer one, or undefined if it is the plainest. `earlier` is
 * the rule that made this copy, unless it is the list as written.
 */
export function plainerRule(letters: readonly string[], earlier: FoldRule | undefined): FoldRule | undefined {
  if (earlier?.alphabet === A_TO_Z) return undefined;
  // A tile I is read as i, though in Turkish it stands for ı. So this copy merges those two, and keeps Ş and the others.
  if (letters.includes("ı")) {
    const others = letters.filter((letter) => letter !== "ı" && !isAToZ(letter));
    return { alphabet: A_TO_Z + TURKISH_LETTERS + others.join(""), respell: { ı: "i" } };
  }
  const respelled = letters.map((letter) => [letter, plainLetter(letter)]).filter(([from, to]) => from !== to);
  respelled.push(...Object.entries(earlier?.respell ?? {}));
  if (respelled.length > 0) return { alphabet: A_TO_Z, respell: Object.fromEntries(respelled) };
  return letters.some((letter) => fold(letter, DROP_ACCENTS) !== letter) ? DROP_ACCENTS : undefined;
}

/** A letter of another script than Latin without its marks: Greek ά is α, Hebrew ם is מ, and stressed а́ is а. */
function plainLetter(letter: string): string {
  if (!POINTED.test(letter)) return letter.replace(STRESSED_CYRILLIC, "$1");
  const base = letter.normalize("NFD").replace(/\p{M}/gu, "");
  return HEBREW_FINALS[base] ?? base;
}

/**
 * Whether the copy that this rule made can serve a board with this tile. É rules out a copy that folds é. So does Ł:
 * no rule folds it, but a board that shows it has tiles for accented letters.
 */
export function suitsTile(rule: FoldRule, tile: string): boolean {
  if (isAToZ(tile)) return true;
  return fold(tile, rule) === tile && (rule.alphabet.includes(tile) || !/\p{sc=Latin}/u.test(tile));
}
