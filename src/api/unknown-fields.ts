import { distance } from "fastest-levenshtein";
import { excerpt } from "../engine/typed-text.ts";
import type { ApiTexts } from "../texts/generated/types.ts";
import type { Fields } from "./fields.ts";

const MOST_NOTES = 5;

/** What other programs call our fields. */
const SYNONYMS = new Map([
  ...["grid", "letters", "tiles"].map((name) => [name, "board"] as const),
  ["locale", "lang"],
  ["lng", "lang"],
  ["scoring", "rules"],
  ["wordlist", "dictionary"],
]);

/** A note for each field that the route does not have. `language=fr` must not give English in silence. */
export function notesOnUnknown(fields: Fields, known: object, texts: ApiTexts): string[] {
  const unknown = Object.keys(fields).filter((name) => !Object.hasOwn(known, name));
  return unknown.slice(0, MOST_NOTES).map((name) => {
    const shown = excerpt(name);
    const near = nearest(shown.toLowerCase(), Object.keys(known));
    return near
      ? `${texts.unknownField({ name: shown })} ${texts.didYouMean({ name: near })}`
      : texts.unknownField({ name: shown });
  });
}

function nearest(name: string, known: readonly string[]): string | undefined {
  const sorted = (text: string) => [...text].sort().join("");
  const isSlip = (each: string) => distance(name, each) <= (each.length > 5 ? 2 : 1) || sorted(name) === sorted(each);
  const sharesStart = (each: string) =>
    name.length > 2 && each.length > 2 && (name.startsWith(each) || each.startsWith(name));
  const byDistance = [...known].sort((a, b) => distance(name, a) - distance(name, b));
  return byDistance.find((each) => each === SYNONYMS.get(name) || sharesStart(each)) ?? byDistance.find(isSlip);
}
