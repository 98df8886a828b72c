import { type FoldRule, fold, lettersOf } from "../../../languages/fold.ts";

/**
 * Whether a language can be played on these tiles: most of their letters are in its alphabet, accents aside. French can
 * on a Polish board, and Russian cannot. With no board yet, pass the letters of the table's alphabet.
 */
export function isAlphabetOnBoard(language: FoldRule, tiles: readonly string[]): boolean {
  const letters = lettersOf(fold(tiles.join(""), language)).filter((letter) => /\p{L}/u.test(letter));
  return 2 * letters.filter((letter) => language.alphabet.includes(letter)).length >= letters.length;
}
