import type { RefObject } from "preact";
import { formatTile } from "../../engine/board/board.ts";
import { foreignLetters } from "../../engine/game/board-spelling.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { useTexts } from "../site.ts";

interface LetterKeysProps {
  board: { readonly tiles: readonly (string | null)[] };
  /** A key types at its cursor. */
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  onText(text: string): void;
}

/** A key for each letter of the board that a visitor's keyboard may lack. Nothing if it has none. */
export function LetterKeys({ board, field, onText }: LetterKeysProps) {
  const texts = useTexts("page");
  const letters = foreignLetters(board);
  if (letters.length === 0) return null;

  function type(letter: string): void {
    const input = field.current;
    if (!input) return;
    const { length } = input.value;
    const isTyping = document.activeElement === input;
    const [start, end] = isTyping ? [input.selectionStart, input.selectionEnd] : [];
    input.setRangeText(letter, start ?? length, end ?? length, "end");
    onText(input.value);
  }

  return (
    <fieldset class="letter-keys" aria-label={texts.boardLetters} data-repeats {...UNTRANSLATED}>
      {letters.map((letter) => (
        <button key={letter} type="button" onMouseDown={keepFocus} onClick={() => type(letter)}>
          {formatTile(letter)}
        </button>
      ))}
    </fieldset>
  );
}

/** For a button beside a field. The field keeps the focus, so the keyboard neither opens nor closes. */
export const keepFocus = (event: Event): void => event.preventDefault();
