import type { RefObject } from "preact";
import { useMemo } from "preact/hooks";
import type { Board } from "../../engine/board/board.ts";
import { asOnBoard } from "../../engine/game/board-spelling.ts";
import { MAX_WORDS_PER_PLAYER } from "../../engine/game/limits.ts";
import { splitWords } from "../../engine/game/typed-list.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { useSite } from "../site.ts";
import { keepFocus, LetterKeys } from "./letter-keys.tsx";
import { replaceWord } from "./list-text.ts";

const MOST_OFFERS = 6;

interface ListHelpProps {
  board: Board;
  lang: string;
  field: RefObject<HTMLTextAreaElement | null>;
  text: string;
  onText(text: string): void;
}

/** Below a list's field: keys for the board's foreign letters, and an offer of żółw for "zolw". */
export function ListHelp({ board, lang, field, text, onText }: ListHelpProps) {
  const code = useSite().dictionaries[lang]?.language?.code;
  const offers = useMemo(() => offersFor(board, text), [board.tiles.join(), text]);
  return (
    <>
      <LetterKeys board={board} field={field} onText={onText} />
      {offers.length > 0 && (
        <ul class="chips spelling-offers" lang={code} {...UNTRANSLATED}>
          {offers.map(({ typed, spelled }) => (
            <li key={typed}>
              <button type="button" onMouseDown={keepFocus} onClick={() => onText(replaceWord(text, typed, spelled))}>
                <span class="muted">{typed} →</span> <b>{spelled}</b>
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** Those for the words typed last. */
function offersFor(board: Board, text: string): { typed: string; spelled: string }[] {
  return [...new Set(splitWords(text).slice(0, MAX_WORDS_PER_PLAYER))]
    .map((typed) => ({ typed, spelled: asOnBoard(board, typed) }))
    .filter(({ typed, spelled }) => typed !== spelled)
    .slice(-MOST_OFFERS);
}
