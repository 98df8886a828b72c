import { type FoldRule, lettersOf } from "../../languages/fold.ts";

/** Letters whose capitals have one shape, each below its twin. */
const LATIN = "abekmhopctyx";
const CYRILLIC = "авекмнорстух";

/**
 * Lower-case text in the script of the rule's alphabet. A tourist who sees К, О, Т on the dice types K, O, T, which look
 * right and would spell nothing. Text with a letter that has no twin stays as it is.
 */
export function inScriptOf(rule: FoldRule | undefined, text: string): string {
  if (!rule) return text;
  const [from, to, foreign] = rule.alphabet.includes("а")
    ? [LATIN, CYRILLIC, /\p{sc=Latin}/u]
    : [CYRILLIC, LATIN, /\p{sc=Cyrillic}/u];
  if (!foreign.test(text)) return text;
  const twinned = lettersOf(text)
    .map((letter) => to[from.indexOf(letter)] ?? letter)
    .join("");
  return foreign.test(twinned) ? text : twinned;
}
