import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_WORD_LETTERS } from "../../../engine/limits.ts";
import { AS_TYPED } from "../../../ui/attributes.ts";
import { keepFocus, LetterKeys } from "../../../ui/game/letter-keys.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { useTexts } from "../../../ui/site.ts";
import type { GameProps } from "../state.ts";
import { useAsWords } from "../use-as-words.ts";

/** The word's field and its buttons. It is no form, since a site that frames the round may forbid forms. */
export function WordLine({ state: { spelling }, game, dispatch, isPaused }: GameProps & { isPaused: boolean }) {
  const [texts, shared, asWords] = [useTexts("round"), useTexts("page"), useAsWords(game.lang)];
  const field = useRef<HTMLInputElement>(null);
  const type = (text: string) => dispatch({ type: "type", text });
  // Typing reaches the word wherever the focus is, and so does Enter unless a button wants it.
  useLayoutEffect(() => {
    function onKey({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
      if (ctrlKey || metaKey) return;
      if (key === "Escape") dispatch({ type: "trace", path: [] });
      else if (/^(\p{L}|Backspace|Dead)$/u.test(key)) field.current?.focus();
      else if (key === "Enter" && !(target instanceof HTMLButtonElement)) dispatch({ type: "enter" });
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <div class="word-line" inert={isPaused}>
      <button
        type="button"
        class="icon"
        aria-label={shared.hint}
        title={shared.hint}
        data-repeats
        onMouseDown={keepFocus}
        onClick={() => dispatch({ type: "hint" })}
      >
        <Icon name="bulb" />
      </button>
      <input
        ref={field}
        id="word"
        value={spelling.text}
        aria-label={shared.word}
        placeholder={shared.wordExample}
        maxLength={MAX_WORD_LETTERS}
        enterKeyHint="send"
        onInput={({ currentTarget }) => type(currentTarget.value)}
        {...AS_TYPED}
        {...asWords}
      />
      <button
        type="button"
        class="icon primary"
        aria-label={texts.enter}
        onMouseDown={keepFocus}
        onClick={() => dispatch({ type: "enter" })}
      >
        <Icon name="check" />
      </button>
      {!isPaused && <LetterKeys board={game.round.board} field={field} onText={type} />}
    </div>
  );
}
