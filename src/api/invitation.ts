import { type Board, formatBoard } from "../engine/board/board.ts";
import type { OwnClues } from "../engine/game/own-clues.ts";
import type { GameRules } from "../engine/game/round.ts";
import type { Result } from "../engine/game/solo/duel.ts";
import type { ClueKind } from "../engine/game/solo/game.ts";
import { clueFields, type LinkFields, optionFields, withQuery } from "./address.ts";
import { RESULT_VERSION, writeResult } from "./result-code.ts";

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
  /** The sender's round, which makes the link a duel. */
  readonly result?: Result | undefined;
  /** Why a duel's link has no result: it was cut short before that, or a later release wrote it. */
  readonly noResult?: "cut" | "later" | undefined;
}

/** The pages that read an invitation. `game` is `play` with a preview for messengers, and is the one to share. */
type InvitedPage = "play" | "game" | "embed" | "print" | "table" | "make";

export const USUAL_RULES: GameRules = { rules: "letters", distinct: false };

/** What matters most comes first, since chat programs cut long links short. */
export function invitationAddress(page: InvitedPage, invitation: Invitation, more: LinkFields = {}): string {
  const { board, size, day, lang, options, goal, clues, ownClues, seconds, toBeat, result } = invitation;
  const { lang: language, ...rules } = optionFields({ ...options, lang, goal });
  return withQuery(`/${page}`, {
    duel: result && RESULT_VERSION,
    lang: language,
    size: size === 4 ? undefined : size?.toString(),
    board: board && formatBoard(board),
    date: day,
    ...rules,
    clues,
    time: seconds?.toString(),
    beat: toBeat?.toString(),
    ...more,
    result: result && writeResult(result),
    ...clueFields(goal, ownClues),
  });
}
