import { type Board, formatBoard } from "../engine/board/board.ts";
import { Dictionary } from "../engine/lexicon/dictionary.ts";
import { findPath } from "../engine/search/path.ts";
import type { Solution } from "../engine/search/solve.ts";
import type { Services } from "../ui/site.ts";
import { languageOf } from "./catalog.ts";

export interface BoardWords {
  /** The one board that they can judge, if they came from the server. */
  readonly board?: Board;
  /** A dictionary that gives the right verdict on these typed words, and finds all the board's. */
  dictionaryFor(typed: readonly string[]): Dictionary;
}

/** A dictionary made of all that the server finds on a board, of any length. */
export async function serverWords({ callApi }: Services, lang: string, board: Board): Promise<BoardWords> {
  const { words } = await callApi<Solution>("solve", { board: formatBoard(board), lang, min: "1" });
  const entries = words.flatMap(({ word, spellings = [word], ...flags }) =>
    spellings.map((spelling) => ({ ...flags, word: spelling })),
  );
  const options = { lang: languageOf(lang)?.code };
  const dictionary = Dictionary.fromWords(entries, options);
  return {
    board,
    dictionaryFor(typed) {
      // A word that is not on the board may well be a word, and must not be called none.
      const absent = typed.filter((word) => !findPath(board, dictionary.fold(word)));
      return absent.length === 0 ? dictionary : Dictionary.fromWords([...entries, ...absent], options);
    },
  };
}
