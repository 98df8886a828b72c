import { useState } from "preact/hooks";
import { AS_TYPED, UNTRANSLATED } from "../attributes.ts";
import { classNames } from "../class-names.ts";
import { Menu } from "../options.tsx";
import { useTexts } from "../site.ts";
import type { RowEdit, ShownList, WordRow } from "./rows.ts";

const ROWS_AT_ONCE = 50;

interface RowsProps {
  list: ShownList;
  /** The words' language, if it is a built-in one. */
  lang: string | undefined;
  /** The column that the user chose for the words. */
  column: number | undefined;
  /** Our clue, which shows until the row has its own. */
  clueFor?(row: WordRow): string;
  /** What is wrong or doubtful about a row that is in. */
  remarkOn?(row: WordRow): { text: string; isFault?: boolean } | undefined;
  onEdit(row: WordRow, edit: RowEdit): void;
  onColumn(column: number | undefined): void;
}

/** What was read from a list. It needs the `list` texts. */
export function WordRows(props: RowsProps) {
  const { list, column, onColumn } = props;
  const texts = useTexts("list");
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const { rows, notes, columns = 0, clueColumn } = list;
  const numbers = Array.from({ length: Math.max(columns, column ?? 0) }, (_, at) => [at + 1, `${at + 1}`] as const);
  return (
    <div class="word-rows stack">
      {notes.length > 0 && <small class="muted">{notes.join(" ")}</small>}
      {numbers.length > 0 && (
        <div class="row">
          {clueColumn && (
            <button type="button" onClick={() => onColumn(clueColumn)}>
              <span aria-hidden="true">⇄</span>
              {texts.swap}
            </button>
          )}
          {(!clueColumn || columns > 2) && (
            <label class="field">
              {texts.column}
              <Menu
                name="column"
                value={column}
                choices={[[undefined, texts.anyColumn], ...numbers]}
                onChange={onColumn}
              />
            </label>
          )}
        </div>
      )}
      {rows.length > 0 && (
        <div>
          <p class="names muted" aria-hidden="true">
            <span>{texts.word}</span> <span>{texts.clue}</span>
          </p>
          <ol>
            {rows.slice(0, shown).map((row, at) => (
              <Row key={row.key} {...props} row={row} number={at + 1} />
            ))}
          </ol>
        </div>
      )}
      {rows.length > shown && (
        <button type="button" class="quiet" data-repeats onClick={() => setShown(shown * 2)}>
          {texts.showMore({ rows: rows.length - shown })}
        </button>
      )}
    </div>
  );
}

function Row({ row, number, lang, clueFor, remarkOn, onEdit }: RowsProps & { row: WordRow; number: number }) {
  const texts = useTexts("list");
  const remark = row.word === "" ? { text: texts.unspellable } : row.isIn ? remarkOn?.(row) : undefined;
  return (
    <li class={classNames(!row.isIn && "out")}>
      <label class="switch">
        <input
          type="checkbox"
          aria-label={texts.use({ word: row.written })}
          checked={row.isIn && row.word !== ""}
          disabled={row.word === ""}
          onChange={({ currentTarget }) => onEdit(row, { isIn: currentTarget.checked })}
        />
      </label>
      <input
        class="written"
        lang={lang}
        aria-label={texts.wordNumber({ number })}
        value={row.written}
        onInput={({ currentTarget }) => onEdit(row, { written: currentTarget.value })}
        {...AS_TYPED}
        {...UNTRANSLATED}
      />
      <input
        class="clue"
        aria-label={texts.clueFor({ word: row.written })}
        value={row.clue}
        placeholder={clueFor?.(row) ?? ""}
        autocomplete="off"
        onInput={({ currentTarget }) => onEdit(row, { clue: currentTarget.value })}
      />
      {remark && <small class={remark.isFault ? "fault" : "muted"}>{remark.text}</small>}
    </li>
  );
}
