import { useRef } from "preact/hooks";
import type { Board } from "../../engine/board/board.ts";
import { AS_TYPED } from "../attributes.ts";
import { ListHelp } from "./list-help.tsx";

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
      {board && <ListHelp board={board} lang={lang} field={field} text={text} onText={onText} />}
    </div>
  );
}
