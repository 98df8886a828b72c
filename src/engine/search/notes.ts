import { capital, lettersOf } from "../../languages/fold.ts";
import { BLOCKED, WILD } from "../board/board.ts";
import { LOOKALIKE_SCRIPTS } from "../typed-text.ts";
import type { Query } from "./query.ts";

/** What the reader should know about how the board, and a word typed for it, were read. */
export function notesOn(query: Query, word = ""): string[] {
  const { board, texts } = query;
  const notes: string[] = [];
  if (board.skippedTitle !== undefined) notes.push(texts.titleSkipped({ text: board.skippedTitle }));
  if (query.isQInDoubt && board.tiles.includes("q")) notes.push(texts.loneQ);
  const onLetters = noteOnLetters(query, word);
  if (onLetters) notes.push(onLetters);
  return notes;
}

/** Why letters that look right can spell nothing. */
function noteOnLetters({ board, dictionary, texts }: Query, word: string): string | undefined {
  const { alphabet } = dictionary;
  const isKnown = (letter: string) => alphabet.numberOf(letter) >= 0;
  if (board.tiles.every(isKnown) && !/[^a-z]/.test(word)) return undefined;

  const shown = [...new Set(board.tiles)].filter((tile) => tile !== BLOCKED && tile !== WILD).flatMap(lettersOf);
  if (dictionary.lang === undefined && shown.length > 0 && !shown.some(isKnown)) return texts.noSharedLetter;
  const isOfOtherScript = (letter: string) => {
    const script = LOOKALIKE_SCRIPTS.find((each) => each.test(letter));
    return script !== undefined && !alphabet.letters.some((each) => script.test(each));
  };
  const foreign = [...shown, ...lettersOf(word)].find((letter) => !isKnown(letter) && isOfOtherScript(letter));
  if (foreign === undefined) return undefined;
  const code = capital(foreign).codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  return texts.otherScript({ letter: capital(foreign), code: `U+${code}` });
}
