// A visitor's keyboard lacks the accents of a foreign board, so they type "zolw" for the tiles Ż Ó Ł W.
import { type FoldRule, fold, isAToZ, lettersOf } from "../../languages/fold.ts";
import { type Board, neighbours, WILD } from "../board/board.ts";
import { findPath } from "../search/path.ts";

/** Letters whose mark is part of them, so that Unicode cannot take it off. */
const PLAIN_FORMS: Readonly<Record<string, string>> = { ł: "l", đ: "d", ø: "o", æ: "ae" };

/** An offer is not worth a wait, even on a board of one repeated letter. */
const MOST_STEPS = 5_000;

/** The board's letters that an English keyboard lacks, each once, in alphabetical order. */
export function foreignLetters({ tiles }: { tiles: readonly (string | null)[] }): string[] {
  const letters = tiles.flatMap((tile) => (tile === WILD ? [] : lettersOf(tile ?? "")));
  return [...new Set(letters.filter((letter) => !isAToZ(letter)))].sort(new Intl.Collator().compare);
}

/** What is typed for a Latin letter where its key is missing. The й of Russian is no и with an accent. */
function plainForm(letter: string): string {
  const base = PLAIN_FORMS[letter] ?? letter.normalize("NFD").replace(/\p{M}/gu, "");
  return isAToZ(base) ? base : letter;
}

/**
 * The other ways in which the board spells what was typed, once letters get their accents. Those that add the fewest
 * come first. It does not ask whether they are words.
 */
export function accentedSpellings(board: Board, typed: string, rule?: FoldRule): string[] {
  if (foreignLetters(board).length === 0) return [];
  const word = fold(typed, rule);
  const spellings = new Set<string>();
  let steps = 0;

  function extend(path: readonly number[], spelled: string, rest: string): void {
    if (rest === "") return void spellings.add(spelled);
    const last = path.at(-1);
    for (const cell of last === undefined ? board.tiles.keys() : neighbours(board, last)) {
      const tile = (board.tiles[cell] === WILD ? lettersOf(rest)[0] : board.tiles[cell]) ?? "";
      const piece = [tile, lettersOf(tile).map(plainForm).join("")].find((each) => rest.startsWith(each));
      if (!piece || path.includes(cell) || ++steps > MOST_STEPS) continue;
      extend([...path, cell], spelled + tile, rest.slice(piece.length));
    }
  }

  extend([], "", word);
  spellings.delete(word);
  const accents = (spelling: string) => lettersOf(spelling).filter((letter) => !isAToZ(letter)).length;
  return [...spellings].sort((a, b) => accents(a) - accents(b));
}

/** The word as typed, unless the board spells it only with accents: then with those. */
export function asOnBoard(board: Board, typed: string, rule?: FoldRule): string {
  const [accented] = accentedSpellings(board, typed, rule);
  return accented && !findPath(board, fold(typed, rule)) ? accented : typed;
}
