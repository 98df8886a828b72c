import { useRef } from "preact/hooks";
import { AS_TYPED } from "../../ui/attributes.ts";
import { useTexts } from "../../ui/site.ts";
import type { RowEdit, ShownList, WordRow } from "../../ui/word-rows/rows.ts";
import { WordRows } from "../../ui/word-rows/word-rows.tsx";
import type { FrontState } from "./state.ts";

/** What the browser does with a word list of the player's own. */
export interface OwnLists {
  choose(file: File): void;
  /** Reads the list in use again, from this column. */
  chooseColumn(column: number | undefined): void;
  edit(row: WordRow, edit: RowEdit): void;
  remove(): void;
}

/** What was read of the list in use. A packed dictionary has no rows. */
export interface OwnRows {
  readonly list: ShownList;
  readonly lang: string | undefined;
  readonly column: number | undefined;
}

interface FieldsProps {
  state: FrontState;
  ownLists: OwnLists;
  rows: OwnRows | undefined;
  isReading: boolean;
}

/** Where a word list of the player's own is chosen as a file, or pasted. */
export function OwnListFields({ state, ownLists, rows, isReading }: FieldsProps) {
  const { ownList, ownListRemark } = state;
  const [shared, texts] = [useTexts("page"), useTexts("front")];
  const pasted = useRef<HTMLTextAreaElement>(null);
  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) ownLists.choose(file);
    // Choosing the same file again, once mended, must count as a change.
    input.value = "";
  }
  return (
    <div id="own-list" class="stack">
      <p>
        {texts.ownList}
        <small class="muted">{texts.ownListHelp}</small>
      </p>
      <textarea ref={pasted} rows={2} aria-label={texts.pasteList} placeholder={texts.pasteList} {...AS_TYPED} />
      <p class="row">
        <label class="button">
          {texts.chooseFile}
          <input type="file" class="unseen" onChange={({ currentTarget }) => choose(currentTarget)} />
        </label>
        <button
          type="button"
          onClick={() => ownLists.choose(new File([pasted.current?.value ?? ""], texts.pastedList))}
        >
          {texts.useList}
        </button>
        {ownList && (
          <button type="button" class="quiet" onClick={ownLists.remove}>
            {shared.remove}
          </button>
        )}
      </p>
      <div role="status" aria-busy={isReading}>
        {ownList?.name !== undefined && <p>{texts.ownListInUse({ name: ownList.name, words: ownList.size ?? 0 })}</p>}
        {isReading && <p class="muted">{shared.loading}</p>}
        {ownListRemark && <p class={ownListRemark.isProblem ? "notice bad" : "muted"}>{ownListRemark.message}</p>}
      </div>
      {rows && <WordRows {...rows} onEdit={ownLists.edit} onColumn={ownLists.chooseColumn} />}
    </div>
  );
}
