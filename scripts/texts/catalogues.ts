// A reader's catalogue is one JSON file of ICU messages, grouped by area. English says which sentences there are.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, type Token } from "@messageformat/parser";
import type { Reader } from "../../src/texts/readers.ts";
import { ROOT } from "../paths.ts";

export interface Messages {
  [key: string]: string | Messages;
}

const FOLDER = join(ROOT, "src/texts/catalogues");

export const readCatalogue = (reader: Reader): Messages =>
  JSON.parse(readFileSync(join(FOLDER, `${reader}.json`), "utf8"));

/** Each sentence by its path, such as `page.download.failed`. */
export function sentencesOf(messages: Messages, prefix = ""): Map<string, string> {
  return new Map(
    Object.entries(messages).flatMap(([key, value]) =>
      typeof value === "string" ? [[prefix + key, value] as const] : [...sentencesOf(value, `${prefix}${key}.`)],
    ),
  );
}

/** A sentence's arguments by name, each with whether a plural depends on it. */
export function argumentsOf(sentence: string): Map<string, { isCounted: boolean }> {
  const found = new Map<string, { isCounted: boolean }>();
  function visit(token: Token): void {
    if (!("arg" in token)) return;
    found.set(token.arg, { isCounted: token.type === "plural" || found.get(token.arg)?.isCounted === true });
    if ("cases" in token) token.cases.flatMap(({ tokens }) => tokens).forEach(visit);
  }
  parse(sentence).forEach(visit);
  return found;
}

/** Whether a translation takes the arguments that the English sentence does. */
export function fits(translation: string, english: string): boolean {
  const names = (sentence: string) => [...argumentsOf(sentence).keys()].sort().join();
  return names(translation) === names(english);
}

/** Every sentence that English has: the reader's own where it fits, and else the English one. */
export function withFallback(own: Messages, english: Messages): Messages {
  const choose = (mine: Messages[string] | undefined, model: Messages[string]) => {
    if (typeof model === "object") return withFallback(typeof mine === "object" ? mine : {}, model);
    return typeof mine === "string" && fits(mine, model) ? mine : model;
  };
  return Object.fromEntries(Object.entries(english).map(([key, model]) => [key, choose(own[key], model)]));
}
