import type { Board } from "../../engine/board/board.ts";
import type { Dictionary } from "../../engine/lexicon/dictionary.ts";
import { check } from "../../engine/search/check.ts";
import type { Texts } from "./texts.ts";

interface Chip {
  word: string;
  spellings?: string[] | undefined;
  points: number;
}

export function written({ word, spellings }: Omit<Chip, "points">): string {
  return spellings?.join(" / ") ?? word;
}

/** Words with their points. A tap on one runs the action `meaning`. */
export function WordChips({ words }: { words: readonly Chip[] }) {
  return (
    <ul class="chips">
      {words.map((chip) => (
        <li>
          <button type="button" data-action="meaning" value={chip.word}>
            <span translate="no">{written(chip)}</span> {chip.points > 0 && <small>{chip.points}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Opens a word's path and meaning. */
export async function showWord(texts: Texts, lang: string, board: Board, dictionary: Dictionary, word: string) {
  const { path, spellings } = check(board, dictionary, word);
  const { showMeaning } = await import("../meaning.tsx");
  showMeaning(texts.page, { word, spellings, lang, board, path });
}
