import { type Board, formatBoard } from "../engine/board/board.ts";
import type { OwnClues } from "../engine/game/own-clues.ts";
import type { GameRules } from "../engine/game/round.ts";
import type { ClueKind } from "../engine/game/solo/game.ts";
import { clueFields, type LinkFields, optionFields, withQuery } from "./address.ts";

/** The terms of a round, as a link carries them. With no `board` it is the day's, one made for the goal, or a roll. */
export interface Invitation {
  readonly board?: Board | undefined;
  readonly size?: number | undefined;
  readonly day?: string | undefined;
  readonly lang: string;
  readonly options: GameRules;
  /** The words to find, as they are written. */
  readonly goal?: readonly string[] | undefined;
  /** Which of our clues a word gets, unless it has one of `ownClues`. */
  readonly clues?: ClueKind | undefined;
  readonly ownClues?: OwnClues | undefined;
  /** The round's length, with 0 for no limit. Without it the player chooses. */
  readonly seconds?: number | undefined;
  readonly toBeat?: number | undefined;
}

/** The pages that read an invitation. `game` is `play` with a preview for messengers, and is the one to share. */
type InvitedPage = "play" | "game" | "embed" | "print" | "table" | "make";

export const USUAL_RULES: GameRules = { rules: "letters", distinct: false };

export function invitationAddress(page: InvitedPage, invitation: Invitation, more: LinkFields = {}): string {
  const { board, size, day, lang, options, goal, clues, ownClues, seconds, toBeat } = invitation;
  return withQuery(`/${page}`, {
    board: board && formatBoard(board),
    date: day,
    size: size === 4 ? undefined : size?.toString(),
    ...optionFields({ ...options, lang, goal }),
    clues,
    time: seconds?.toString(),
    beat: toBeat?.toString(),
    ...more,
    // Last, so that a link that is cut short loses nothing else.
    ...clueFields(goal, ownClues),
  });
}
