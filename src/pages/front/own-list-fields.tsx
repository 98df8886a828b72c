import { useRef } from "preact/hooks";
import { AS_TYPED } from "../../ui/attributes.ts";
import { Menu } from "../../ui/options.tsx";
import { useTexts } from "../../ui/site.ts";
import type { FrontState } from "./state.ts";

/** What the browser does with a word list of the player's own. */
export interface OwnLists {
  choose(file: File): void;
  /** Reads the list in use again, from this column. */
  chooseColumn(column: number | undefined): void;
  remove(): void;
}

/** Where a word list of the player's own is chosen as a file, or pasted. */
export function OwnListFields({ state, ownLists }: { state: FrontState; ownLists: OwnLists }) {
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
      <div role="status" aria-busy={ownListRemark?.message === shared.loading}>
        {ownList?.name !== undefined && <p>{texts.ownListInUse({ name: ownList.name, words: ownList.size ?? 0 })}</p>}
        {ownListRemark && <p class={ownListRemark.isProblem ? "notice bad" : "muted"}>{ownListRemark.message}</p>}
      </div>
      {ownList?.columns && (
        <label class="field">
          {texts.listColumn}
          <Menu
            value={ownList.column}
            choices={[
              [undefined, texts.anyColumn],
              ...Array.from({ length: ownList.columns }, (_, at) => [at + 1, `${at + 1}`] as const),
            ]}
            onChange={(column) => ownLists.chooseColumn(column)}
          />
        </label>
      )}
    </div>
  );
}
