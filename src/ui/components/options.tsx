import { RULE_NAMES } from "../../engine/search/rules.ts";
import type { PageTexts } from "../../texts/en/page.ts";
import type { BoardOptions } from "../address.ts";
import type { PageContext } from "../context.ts";

const USUAL_MINIMUMS = [1, 2, 3, 4, 5, 6, 7, 8];

export function LanguageMenu({ context, lang = "en" }: { context: PageContext; lang?: string | undefined }) {
  return (
    <select name="lang" aria-label={context.texts.language} translate="no">
      {Object.entries(context.catalog.dictionaries).map(([code, { name }]) => (
        <option value={code} selected={code === lang}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function RuleFields({ texts, options }: { texts: PageTexts; options: BoardOptions }) {
  const { rules = "letters", min, distinct = false } = options;
  return (
    <>
      <label class="field">
        {texts.rules}
        <select name="rules">
          {RULE_NAMES.map((name) => (
            <option value={name} selected={name === rules}>
              {texts.ruleNames[name]}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        {texts.min}
        <select name="min">
          <option value="" selected={min === undefined}>
            {texts.minByRules}
          </option>
          {[...new Set([...USUAL_MINIMUMS, min ?? 1])].map((letters) => (
            <option value={letters} selected={letters === min}>
              {texts.letters(letters)}
            </option>
          ))}
        </select>
      </label>
      <label class="switch">
        <input type="checkbox" name="distinct" checked={distinct} />
        {texts.distinct}
      </label>
    </>
  );
}
