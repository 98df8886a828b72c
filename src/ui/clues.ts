import { formatTile } from "../engine/board/board.ts";
import { type OwnClues, ownClueOf } from "../engine/game/own-clues.ts";
import type { ClueKind } from "../engine/game/solo/game.ts";
import { lettersOf } from "../languages/fold.ts";
import { useMeanings } from "./use-meanings.ts";
import { type Chip, written } from "./word-chips.tsx";

/** Gives a word's clue. Its own comes first. A picture and a translation stand in for each other, and it may have neither. */
export function useClues(lang: string, kind: ClueKind | undefined, own?: OwnClues): (word: Chip) => string {
  const meanings = useMeanings(lang, { forPictures: kind === "pictures" || kind === "translations" });
  return (chip) => {
    if (kind === "words") return written(chip);
    const ownClue = ownClueOf(own, chip);
    if (ownClue || kind === undefined) return ownClue;
    const spelling = chip.spellings?.[0] ?? chip.word;
    const { translations = [], picture } = meanings?.reading(chip.word, spelling) ?? {};
    // A translation that is spelled like the word gives it away.
    const translation = translations.find((each) => each.toLowerCase() !== spelling.toLowerCase());
    return (kind === "pictures" ? (picture ?? translation) : (translation ?? picture)) ?? "";
  };
}

/** For a word still to be found, whose first letter stands in for a clue that it lacks. */
export function useCluesOrInitials(lang: string, kind: ClueKind | undefined, own?: OwnClues): (word: Chip) => string {
  const clueTo = useClues(lang, kind, own);
  return (chip) => clueTo(chip) || (kind ? `${formatTile(lettersOf(chip.word)[0] ?? "")}…` : "");
}
