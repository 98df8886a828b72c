import { splitWords } from "../../engine/game/typed-list.ts";
import { lowerCase } from "../../languages/fold.ts";
import { replaceWord } from "../../ui/game/list-text.ts";

const wordsIn = (text: string) => splitWords(text).map(lowerCase);

/** Each word of the other lists once, in alphabetical order, and whether this list has it too. */
export function offeredWords(others: readonly string[], own: string): { word: string; isTaken: boolean }[] {
  const taken = new Set(wordsIn(own));
  const words = [...new Set(others.flatMap(wordsIn))].sort(new Intl.Collator().compare);
  return words.map((word) => ({ word, isTaken: taken.has(word) }));
}

/** The text with the word added, or without it if it was there. All else stays as it was typed. */
export function toggleWord(text: string, word: string): string {
  if (!wordsIn(text).includes(word)) return `${text}${/\S$/.test(text) ? " " : ""}${word} `;
  return replaceWord(text, word, "");
}
