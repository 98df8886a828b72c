import { useState } from "preact/hooks";
import type { ListName } from "../../engine/search/query.ts";
import { Icon } from "../../ui/icon.tsx";
import { Menu, RuleFields, RulesMenu } from "../../ui/options.tsx";
import { useTexts } from "../../ui/site.ts";
import type { PartProps } from "./props.ts";
import type { Options } from "./state.ts";

export function OptionsFold(props: PartProps) {
  const { options } = props.state;
  const [shared, texts] = [useTexts("page"), useTexts("front")];
  const [wasOpened, setOpened] = useState(false);
  const set = (changes: Partial<Options>) => props.dispatch({ type: "set-options", changes });
  const lists = Object.entries(shared.listNames) as [ListName, string][];
  return (
    <details id="options" class="fold" onToggle={() => setOpened(true)}>
      <summary>
        <Icon name="sliders" />
        {shared.options}
      </summary>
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
        {wasOpened && props.panels?.ownList}
      </div>
    </details>
  );
}
