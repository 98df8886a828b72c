import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type OwnClues, ownClueOf } from "../engine/game/own-clues.ts";

/** A teacher's clues. Within it, they stand wherever a word would get our translation. */
export const OwnCluesContext = createContext<OwnClues | undefined>(undefined);

/** Her clue for a word, or "". */
export const useOwnClue = (word: Parameters<typeof ownClueOf>[1]): string =>
  ownClueOf(useContext(OwnCluesContext), word);
