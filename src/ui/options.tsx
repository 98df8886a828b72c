import type { ComponentChildren } from "preact";
import type { BoardOptions } from "../api/address.ts";
import { RULE_NAMES, type RuleName } from "../engine/search/rules.ts";
import { keptLanguages } from "./device.ts";
import { useSite, useTexts } from "./site.ts";

const USUAL_RULES: readonly RuleName[] = ["letters", "classic"];
const USUAL_MINIMUMS = [1, 2, 3, 4, 5, 6, 7, 8];

interface MenuProps<Value> {
  name?: string;
  /** The id of its form, if it stands outside that. */
  form?: string;
  /** For a menu with no `<label>` around it. */
  label?: string;
  value: Value;
  choices: readonly (readonly [Value, string])[];
  /** Choices that few want. They come last, under their own heading. */
  rare?: { readonly heading: string; readonly choices: MenuProps<Value>["choices"] };
  onChange(value: Value): void;
}

/** A `<select>` whose choices keep their type. */
export function Menu<Value extends string | number | undefined>(props: MenuProps<Value>) {
  const { name, form, label, value, choices, rare, onChange } = props;
  const choose = ({ selectedIndex }: HTMLSelectElement) =>
    [...choices, ...(rare?.choices ?? [])][selectedIndex]?.[0] as Value;
  const option = ([each, text]: readonly [Value, string]) => (
    <option key={each} value={`${each ?? ""}`} selected={each === value}>
      {text}
    </option>
  );
  return (
    <select
      name={name}
      form={form}
      aria-label={label}
      value={`${value ?? ""}`}
      onChange={(event) => onChange(choose(event.currentTarget))}
    >
      {choices.map(option)}
      {rare && <optgroup label={rare.heading}>{rare.choices.map(option)}</optgroup>}
    </select>
  );
}

interface SwitchProps {
  name?: string;
  form?: string;
  label: ComponentChildren;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ name, form, label, isOn, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        name={name}
        form={form}
        checked={isOn}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** The languages that are on the device come first, under their own heading. */
export function LanguageMenu({ lang, onChange }: { lang: string; onChange(lang: string): void }) {
  const [{ dictionaries }, texts] = [useSite(), useTexts("page")];
  const [kept, others] = [true, false].map((isKept) =>
    Object.entries(dictionaries)
      .filter(([code]) => keptLanguages.value.includes(code) === isKept)
      .map(([code, { name }]) => (
        <option key={code} value={code} selected={code === lang}>
          {name}
        </option>
      )),
  );
  return (
    <select
      name="lang"
      aria-label={texts.language}
      value={lang}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {kept?.length ? (
        <>
          <optgroup label={texts.onDevice}>{kept}</optgroup>
          {others?.length ? <optgroup label={texts.notOnDevice}>{others}</optgroup> : null}
        </>
      ) : (
        others
      )}
    </select>
  );
}

interface RuleProps {
  options: BoardOptions;
  onChange(changes: { rules: RuleName } | { min: number | undefined } | { distinct: boolean }): void;
}

export function RulesMenu({ options: { rules = "letters" }, onChange }: RuleProps) {
  const texts = useTexts("page");
  const choicesOf = (names: readonly RuleName[]) => names.map((name) => [name, texts.ruleNames[name]] as const);
  const rare = {
    heading: texts.rareRules,
    choices: choicesOf(RULE_NAMES.filter((name) => !USUAL_RULES.includes(name))),
  };
  return (
    <label class="field">
      {texts.rules}
      <Menu
        name="rules"
        value={rules}
        choices={choicesOf(USUAL_RULES)}
        rare={rare}
        onChange={(rules) => onChange({ rules })}
      />
    </label>
  );
}

/** The options that bend a rule set. */
export function RuleFields({ options: { min, distinct = false }, onChange }: RuleProps) {
  const texts = useTexts("page");
  const minimums = [...new Set([...USUAL_MINIMUMS, min ?? 1])].map((n) => [n, texts.letters({ letters: n })] as const);
  return (
    <>
      <label class="field">
        {texts.min}
        <Menu
          name="min"
          value={min}
          choices={[[undefined, texts.minByRules], ...minimums]}
          onChange={(min) => onChange({ min })}
        />
      </label>
      <Switch name="distinct" label={texts.distinct} isOn={distinct} onChange={(distinct) => onChange({ distinct })} />
    </>
  );
}

/** The options that differ from their defaults, in words. */
export function useOptionNames({ rules = "letters", min, distinct, list = "all" }: BoardOptions): string[] {
  const texts = useTexts("page");
  return [
    rules !== "letters" && texts.ruleNames[rules],
    min !== undefined && `${texts.min}: ${texts.letters({ letters: min })}`,
    distinct && texts.distinct,
    list !== "all" && texts.listNames[list],
  ].filter((name) => typeof name === "string");
}
