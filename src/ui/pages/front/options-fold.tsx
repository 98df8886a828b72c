import { useRef } from "preact/hooks";
import type { ListName } from "../../../engine/search/query.ts";
import { AS_TYPED } from "../../components/attributes.ts";
import { Menu, RuleFields, RulesMenu } from "../../components/options.tsx";
import { useTexts } from "../../site.ts";
import type { PartProps } from "./props.ts";
import type { Options } from "./state.ts";

export function OptionsFold(props: PartProps) {
  const { options } = props.state;
  const [shared, texts] = [useTexts("page"), useTexts("front")];
  const set = (changes: Partial<Options>) => props.dispatch({ type: "set-options", changes });
  const lists = Object.entries(shared.listNames) as [ListName, string][];
  return (
    <details id="options" class="fold">
      <summary>{shared.options}</summary>
      <div class="stack">
        <RulesMenu options={options} onChange={set} />
        <RuleFields options={options} onChange={set} />
        {/* Few people want this option, so its menu shows only when a link has set it. */}
        {options.list && (
          <label class="field">
            {texts.list}
            <Menu name="list" value={options.list} choices={lists} onChange={(list) => set({ list })} />
          </label>
        )}
        <label class="switch no-script">
          <input type="checkbox" name="qu" />
          {texts.qu}
        </label>
        <button type="submit" class="no-script">
          {texts.apply}
        </button>
        <OwnListFields {...props} />
      </div>
    </details>
  );
}

/** Where a word list of the player's own is chosen as a file, or pasted. */
function OwnListFields({ state: { ownList, ownListRemark }, ownLists }: PartProps) {
  const [shared, texts] = [useTexts("page"), useTexts("front")];
  const pasted = useRef<HTMLTextAreaElement>(null);
  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) ownLists?.choose(file);
    // Choosing the same file again, once mended, must count as a change.
    input.value = "";
  }
  return (
    <div id="own-list" class="stack needs-script">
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
          onClick={() => ownLists?.choose(new File([pasted.current?.value ?? ""], texts.pastedList))}
        >
          {texts.useList}
        </button>
        {ownList && (
          <button type="button" class="quiet" onClick={ownLists?.remove}>
            {shared.remove}
          </button>
        )}
      </p>
      <div role="status" aria-busy={ownListRemark?.message === shared.loading}>
        {ownList?.name !== undefined && <p>{texts.ownListInUse(ownList.name, ownList.size ?? 0)}</p>}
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
            onChange={(column) => ownLists?.chooseColumn(column)}
          />
        </label>
      )}
    </div>
  );
}
