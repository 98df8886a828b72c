import { keyOf, type Memory, type MyWord } from "../../engine/game/solo/my-words.ts";
import { NO_RECORDS, type Records } from "../../engine/game/solo/records.ts";
import type { Dispatch } from "../../ui/store.ts";
import type { Card } from "./cards.ts";
import { answered, beginReview, type Review } from "./review.ts";

export const SHELVES = ["missed", "lookedUp", "found"] as const;
export type Shelf = (typeof SHELVES)[number];

const WORDS_AT_A_TIME = 50;

export interface WordsState {
  // These two are in the browser's storage.
  readonly words: readonly MyWord[];
  readonly records: Records;

  readonly lang?: string | undefined;
  readonly shelf?: Shelf | undefined;
  /** How many of the shelf's words are listed. */
  readonly listed: number;
  /** The word whose meaning is open. */
  readonly opened?: MyWord | undefined;
  /** The word last removed, until it can no longer be put back. */
  readonly removed?: MyWord | undefined;
  readonly review?: Review | undefined;
}

export type WordsAction =
  | { type: "choose"; changes: { lang: string } | { shelf: Shelf } }
  | { type: "list-more" }
  | { type: "open"; word: MyWord | undefined }
  | { type: "remove"; word: MyWord }
  | { type: "begin-review"; pile: readonly Card[]; now: number }
  | { type: "answer"; isKnown: boolean; memory: Memory; now: number }
  | { type: "put-back" | "turn" | "close-review" };

export interface WordsProps {
  state: WordsState;
  dispatch: Dispatch<WordsAction>;
}

export const blankState = (): WordsState => ({ words: [], records: NO_RECORDS, listed: WORDS_AT_A_TIME });

export function reduce(state: WordsState, action: WordsAction): WordsState {
  const { words, removed, review } = state;
  // What is shown by default becomes a choice, so that it stays when the words change.
  const kept = { ...state, lang: languageShown(state), shelf: shelfShown(state) };
  switch (action.type) {
    case "choose":
      return { ...kept, shelf: undefined, ...action.changes, listed: WORDS_AT_A_TIME, removed: undefined };
    case "list-more":
      return { ...kept, listed: state.listed + 4 * WORDS_AT_A_TIME };
    case "open":
      return { ...kept, opened: action.word };
    case "remove":
      return { ...kept, words: changed(words, action.word, { isRemoved: true }), removed: action.word };
    case "put-back":
      return removed
        ? { ...kept, words: changed(words, removed, { isRemoved: undefined }), removed: undefined }
        : state;
    case "begin-review":
      return { ...kept, review: beginReview(action.pile, action.now) };
    case "turn":
      return { ...kept, review: review && { ...review, isTurned: true } };
    case "answer": {
      const word = review?.pile[0]?.word;
      if (!word || !review.isTurned) return state;
      return {
        ...kept,
        words: keyOf(word) in review.answers ? words : changed(words, word, { memory: action.memory }),
        review: answered(review, action.isKnown, action.now),
      };
    }
    case "close-review":
      return { ...kept, review: undefined };
  }
}

function changed(words: readonly MyWord[], word: MyWord, changes: Partial<MyWord>): MyWord[] {
  return words.map((each) => (keyOf(each) === keyOf(word) ? { ...each, ...changes } : each));
}

/** By default, that of the latest word. */
export const languageShown = ({ lang, words, records }: WordsState) =>
  lang ?? words[0]?.lang ?? records.recent[0]?.lang;

export function wordsOn(state: WordsState, shelf?: Shelf): MyWord[] {
  const lang = languageShown(state);
  const isOnShelf = ({ outcome, isLookedUp }: MyWord) =>
    !shelf || (shelf === "lookedUp" ? isLookedUp : outcome === shelf);
  return state.words.filter((word) => word.lang === lang && !word.isRemoved && isOnShelf(word));
}

/** By default, the first that has words. */
export const shelfShown = (state: WordsState): Shelf =>
  state.shelf ?? SHELVES.find((shelf) => wordsOn(state, shelf).length > 0) ?? "missed";
