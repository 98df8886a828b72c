import { useRef } from "preact/hooks";
import { AS_TYPED, UNTRANSLATED } from "../attributes.ts";
import { useTexts } from "../site.ts";

/** A board as one line of text. With `onRead` it mends a text that made no board; without, it serves with scripts off. */
export function BoardText({ text, onRead }: { text: string; onRead?: ((text: string) => void) | undefined }) {
  const texts = useTexts("page");
  const field = useRef<HTMLInputElement>(null);
  function read(event: Event): void {
    if (!onRead) return;
    event.preventDefault();
    onRead(field.current?.value ?? "");
  }
  return (
    <div class={onRead ? "stack" : "stack no-script"}>
      <label class="field">
        {texts.boardField}
        <input
          key={text}
          ref={field}
          name="board"
          defaultValue={text}
          placeholder="oeet spag jnel verc"
          {...UNTRANSLATED}
          onKeyDown={(event) => event.key === "Enter" && read(event)}
          {...AS_TYPED}
        />
      </label>
      <button type="submit" onClick={read}>
        {texts.showBoard}
      </button>
    </div>
  );
}
