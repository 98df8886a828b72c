import type { Invitation } from "../api/invitation.ts";
import { MAX_CLUE_CHARACTERS } from "../engine/game/own-clues.ts";
import { fold } from "../languages/fold.ts";
import { useClues } from "./clues.ts";
import { useSite } from "./site.ts";

/** The invitation with our clues written into it too, so that a pupil who reads another language gets the same ones. */
export function useSeenClues(invitation: Invitation): Invitation {
  const { lang, goal = [], clues, ownClues } = invitation;
  const rule = useSite().dictionaries[lang]?.language;
  const clueTo = useClues(lang, clues === "words" ? undefined : clues, ownClues);
  const seen = goal.map(
    (spelling) => [spelling, clueTo({ word: fold(spelling, rule), spellings: [spelling] })] as const,
  );
  return {
    ...invitation,
    ownClues: Object.fromEntries(seen.filter(([, clue]) => [...clue].length <= MAX_CLUE_CHARACTERS)),
  };
}
