import type { BoardOptions } from "../api/address.ts";
import { RULE_NAMES, type RuleName } from "../engine/search/rules.ts";
import { firstReader } from "../texts/readers.ts";
import { SIDES } from "../ui/board-entry/typing.ts";
import { isListed } from "./catalog.ts";
import { stored } from "./storage.ts";

interface Options {
  lang: string;
  rules: RuleName;
  min: number | undefined;
  distinct: boolean;
}

/** What the front page remembers. */
export interface Settings extends Options {
  side: number;
  longestFirst: boolean;
  showOffensive: boolean;
  /** The device holds a word list of the user's own, to use instead of the language's. */
  ownList: boolean;
}

const saved = stored<Partial<Settings>>("settings", 1, (data) => (typeof data === "object" && data) || undefined);

/** A newcomer starts with the words of the browser's language. */
const firstLanguage = (): string => navigator.languages.map((tag) => firstReader([tag])).find(isListed) ?? "en";

/** Each setting falls back by itself, so one that is damaged costs no other. */
export function readSettings(): Settings {
  const { lang, rules, min, distinct, side, longestFirst, showOffensive, ownList } = saved.read() ?? {};
  return {
    lang: isListed(lang) ? lang : firstLanguage(),
    rules: RULE_NAMES.find((name) => name === rules) ?? "letters",
    min: Number.isInteger(min) && Number(min) >= 0 ? min : undefined,
    distinct: distinct === true,
    side: SIDES.find((each) => each === side) ?? 4,
    longestFirst: longestFirst === true,
    showOffensive: showOffensive === true,
    ownList: ownList === true,
  };
}

/** Other settings stay as they are stored now, whichever tab stored them. */
export function remember(changes: Partial<Settings> | BoardOptions): boolean {
  // A board's options hold more than settings: its goal, for one, belongs to that board alone.
  const names = Object.keys(readSettings());
  const settings = Object.entries({ ...saved.read(), ...changes }).filter(([name]) => names.includes(name));
  return saved.write(Object.fromEntries(settings));
}

export function rememberedOptions(): Options {
  const { lang, rules, min, distinct } = readSettings();
  return { lang, rules, min, distinct };
}

/** A table plays by the rules in the box, unless the front page was set to others than its own default. */
export function tableOptions(): Options {
  const options = rememberedOptions();
  return options.rules === "letters" ? { ...options, rules: "classic" } : options;
}
