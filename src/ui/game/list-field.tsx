import { useMemo, useRef } from "preact/hooks";
import type { Board } from "../../engine/board/board.ts";
import { asOnBoard } from "../../engine/game/board-spelling.ts";
import { MAX_WORDS_PER_PLAYER } from "../../engine/game/limits.ts";
import { splitWords } from "../../engine/game/typed-list.ts";
import { AS_TYPED, UNTRANSLATED } from "../attributes.ts";
import { useSite } from "../site.ts";
import { keepFocus, LetterKeys } from "./letter-keys.tsx";
import { replaceWord } from "./list-text.ts";

const MOST_OFFERS = 6;

interface ListFieldProps {
  /** Without one there are no keys and no offers. */
  board: Board | null | undefined;
  /** The language that the list is written in. */
  lang: string;
  label: string;
  placeholder?: string | undefined;
  text: string;
  onText(text: string): void;
  onFocus?: (() => void) | undefined;
}

/** Where a list is typed. It has keys for the board's foreign letters, and offers żółw for "zolw". */
export function ListField({ board, lang, label, placeholder, text, onText, onFocus }: ListFieldProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const code = useSite().dictionaries[lang]?.language?.code;
  const offers = useMemo(() => (board ? offersFor(board, text) : []), [board?.tiles.join(), text]);
  return (
    <div class="list-field">
      <textarea
        ref={field}
        rows={3}
        value={text}
        aria-label={label}
        placeholder={placeholder}
        onFocus={onFocus}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
        {...AS_TYPED}
      />
      {board && <LetterKeys board={board} field={field} onText={onText} />}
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
    </div>
  );
}

/** Those for the words typed last. */
function offersFor(board: Board, text: string): { typed: string; spelled: string }[] {
  return [...new Set(splitWords(text).slice(0, MAX_WORDS_PER_PLAYER))]
    .map((typed) => ({ typed, spelled: asOnBoard(board, typed) }))
    .filter(({ typed, spelled }) => typed !== spelled)
    .slice(-MOST_OFFERS);
}
