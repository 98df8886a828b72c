// A file that is not Unicode does not say how it is encoded. Read in the wrong code page, it shows by its letters.
import { isAscii } from "../../../languages/fold.ts";
import { findLanguage } from "../../../languages/index.ts";
import { listFactsOf } from "../../../languages/list-facts.ts";
import type { Entries } from "./entries.ts";
import type { HeadWords } from "./head-words.ts";

/** Cyrillic read as a Latin code page, or a letter that became a sign: "êîò", "ko³o". */
const GARBLED_CLUE = /[À-ſ]{4}|(?:^| )[À-ſ]{3}(?: |$)|[³¹±¶¿¼¾]\p{Ll}{2}\b(?!.*\?)|\p{Ll}{2}[¹±¶¿¼¾]/u;
/** A long list may hold a few words from other languages. */
const MOST_FOREIGN = 0.1;

/** An example of the garbling, if the words or their clues are not what their writer saw. */
export function garbledIn(entries: Entries, heads: HeadWords): string | undefined {
  const language = findLanguage(heads.lang ?? "");
  if (!language) return undefined;
  const letters = `${language.alphabet}${listFactsOf(language.code).accented}`;
  const foreign = new RegExp(`[^ -~${letters}é’‘“”„«»–—…·¿¡¨°]|\\p{L}[¿«»]\\p{L}`, "iu");
  // Where two code pages have the same letters in another order, capitals turn up inside words.
  const isJumbled = (word: string) => /.(?![A-Z])\p{Lu}/u.test(word) && heads.weigh(word) === 0;
  const { words, clues } = entries.texts;
  const accented = words.filter((word) => !isAscii(word));
  const wrong = accented.filter((word) => foreign.test(word) || isJumbled(word));
  return wrong.length > MOST_FOREIGN * accented.length ? wrong[0] : clues.find((clue) => GARBLED_CLUE.test(clue));
}
