// A list with no language is packed letter for letter, and again in plainer letters for boards that show only those.
import { A_TO_Z, DROP_ACCENTS, type FoldRule, fold, isAToZ } from "../../languages/fold.ts";

const HEBREW_FINALS: Readonly<Record<string, string>> = { ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };
/** Scripts whose marks are accents and vowel points, which tiles leave out. */
const POINTED = /^[\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}]/u;
const STRESSED_CYRILLIC = /^(\p{sc=Cyrillic})\u0301$/u;
const TURKISH_LETTERS = "çğöşüə";

/** The rule of the next plainer copy of a list with these letters, if it needs one. `earlier` made those letters. */
export function plainerRule(letters: readonly string[], earlier: FoldRule | undefined): FoldRule | undefined {
  if (earlier?.alphabet === A_TO_Z) return undefined;
  // Board text is lower-cased, so a tile I may be Turkish ı as well as i, even beside Ş.
  if (letters.includes("ı")) {
    const others = letters.filter((letter) => letter !== "ı" && !isAToZ(letter));
    return { alphabet: A_TO_Z + TURKISH_LETTERS + others.join(""), respell: { ı: "i" } };
  }
  const respelled = letters.map((letter) => [letter, plainLetter(letter)]).filter(([from, to]) => from !== to);
  respelled.push(...Object.entries(earlier?.respell ?? {}));
  if (respelled.length > 0) return { alphabet: A_TO_Z, respell: Object.fromEntries(respelled) };
  return letters.some((letter) => fold(letter, DROP_ACCENTS) !== letter) ? DROP_ACCENTS : undefined;
}

function plainLetter(letter: string): string {
  if (!POINTED.test(letter)) return letter.replace(STRESSED_CYRILLIC, "$1");
  const base = letter.normalize("NFD").replace(/\p{M}/gu, "");
  return HEBREW_FINALS[base] ?? base;
}

/** Whether a plainer copy suits the tile. A Latin letter outside its alphabet, such as Ł, shows that accents matter. */
export function suitsTile(rule: FoldRule, tile: string): boolean {
  if (isAToZ(tile)) return true;
  return fold(tile, rule) === tile && (rule.alphabet.includes(tile) || !/\p{sc=Latin}/u.test(tile));
}
