// What /make loads together with a dictionary.
import { decodeText, listTooLarge } from "../../../engine/decode-text.ts";
import { readGoal } from "../../../engine/game/goal.ts";
import { makeBoard } from "../../../engine/game/make/make-board.ts";
import type { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { readWordList } from "../../../engine/lexicon/word-list.ts";
import { MAX_LIST_BYTES } from "../../../engine/limits.ts";
import { lowerCase } from "../../../languages/fold.ts";
import type { EngineTexts } from "../../../texts/generated/types.ts";
import type { Made, Recipe } from "../state.ts";

export async function readFile(file: File): Promise<string> {
  if (file.size > MAX_LIST_BYTES) throw listTooLarge();
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** The words of a paste. What no board could take is refused here, before a dictionary is fetched. */
export function readWords({ text, column }: Recipe, texts: EngineTexts) {
  const list = text.trim() === "" ? { words: [] } : readWordList(text, { column, texts });
  return { ...list, words: readGoal(list.words, (word) => word).map(({ word }) => word) };
}

export function make(
  { words, ...remarks }: ReturnType<typeof readWords>,
  { size, seed }: Recipe,
  dictionary: Dictionary,
): Made {
  const given = words.map((word) => asListed(word, dictionary));
  const made = makeBoard(given, { size, seed, dictionary });
  const unknown = given.filter((word) => !dictionary.has(word) && !made.missing.includes(word));
  return { ...made, ...remarks, given, unknown };
}

/** A list is read in lower case, so a German noun gets its capital back from the dictionary. */
function asListed(word: string, dictionary: Dictionary): string {
  const spellings = dictionary.lookup(word)?.spellings ?? [];
  return spellings.includes(word) ? word : (spellings.find((each) => lowerCase(each) === word) ?? word);
}
