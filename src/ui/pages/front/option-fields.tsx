import { LIST_NAMES } from "../../../engine/search/query.ts";
import type { PageTexts } from "../../../texts/en/page.ts";
import type { BoardOptions } from "../../address.ts";
import { RuleFields } from "../../components/options.tsx";

/** Few people want the `list` option, so its menu shows only when a link has set it. */
export function OptionFields({ texts, options }: { texts: PageTexts; options: BoardOptions }) {
  const { list = "all" } = options;
  return (
    <>
      <RuleFields texts={texts} options={options} />
      <label class="field" hidden={list === "all"}>
        {texts.list}
        <select name="list">
          {LIST_NAMES.map((name) => (
            <option value={name} selected={name === list}>
              {texts.listNames[name]}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
