// The options in a board's link. The Worker, the device and a tray that the link is pasted into all read them here.
import { writtenGoal } from "../engine/game/goal.ts";
import type { OwnClues } from "../engine/game/own-clues.ts";
import { readOwnClues } from "../engine/game/read-clues.ts";
import { LIST_NAMES } from "../engine/search/query.ts";
import { RULE_NAMES } from "../engine/search/rules.ts";
import { excerpt } from "../engine/typed-text.ts";
import { DEFAULT_LANG } from "../languages/index.ts";
import { Refusal } from "../refusal.ts";
import { type BoardOptions, isOn } from "./address.ts";

export interface LinkOptions extends BoardOptions {
  readonly lang: string;
  readonly ownClues?: OwnClues | undefined;
}

/**
 * Reads each option by itself, so that one that is wrong costs no other: it takes its default, and `refusal` names the
 * first such. `known` are the values of `lang`.
 */
export function readLinkOptions(query: URLSearchParams, known: readonly string[]) {
  let refusal: Refusal | undefined;
  function field<Value>(name: string, read: (text: string, name: string) => Value): Value | undefined {
    const text = query.get(name);
    try {
      return text ? read(text, name) : undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
      return undefined;
    }
  }
  const goal = field("goal", (text) => writtenGoal(text));
  const options: LinkOptions = {
    lang: field("lang", (text) => language(text, known)) ?? DEFAULT_LANG,
    rules: field("rules", oneOf(RULE_NAMES)),
    min: field("min", wholeNumber),
    distinct: field("distinct", flag),
    list: field("list", oneOf(LIST_NAMES)),
    goal,
    ownClues: goal && field("goal", (text) => readOwnClues(text, query.getAll("clue"))),
  };
  const qu = field("qu", flag);
  return { options, qu, refusal };
}

function language(lang: string, known: readonly string[]): string {
  if (known.includes(lang)) return lang;
  throw new Refusal("unknown-language", (texts) =>
    texts.unknownLanguage({ lang: excerpt(lang), known: known.join(", ") }),
  );
}

function badChoice(text: string, name: string, choices: readonly string[]): Refusal {
  return new Refusal("bad-parameter", (texts) =>
    texts.badChoice({ name, value: excerpt(text), choices: choices.join(", ") }),
  );
}

function oneOf<Choice extends string>(choices: readonly Choice[]) {
  return (text: string, name: string): Choice => {
    const choice = choices.find((each) => each === text);
    if (choice === undefined) throw badChoice(text, name, choices);
    return choice;
  };
}

function flag(text: string, name: string): boolean {
  if (isOn(text) || /^(0|false)$/i.test(text)) return isOn(text);
  throw badChoice(text, name, ["true", "false"]);
}

function wholeNumber(text: string, name: string): number {
  if (/^\s*\d{1,15}\s*$/.test(text)) return Number(text);
  throw new Refusal("bad-parameter", (texts) => texts.badCount({ name, value: excerpt(text) }));
}
