import { boardAddress, clueFields, type LinkFields, optionFields } from "../../api/address.ts";
import { type Board, formatBoard } from "../../engine/board/board.ts";
import type { Options, Place } from "./state.ts";

/** A board's address, with the clues that came with its goal. */
export function addressOf(board: Board, options: Options, more: LinkFields = {}): string {
  return boardAddress(board, options, { ...clueFields(options.goal, options.ownClues), ...more });
}

/** The same, as the fields of a form or of another page's link. */
export function fieldsOf(board: Board, options: Options): LinkFields {
  return { board: formatBoard(board), ...optionFields(options), ...clueFields(options.goal, options.ownClues) };
}

/** What the player is asking, as an address holds it. */
export function questionFields({ asks, letters, isNudged, passed = [] }: Place): LinkFields {
  if (asks !== "hints") return { word: asks && letters.trim() };
  return { prefix: letters.trim(), nudge: isNudged && letters ? "1" : undefined, found: passed.join() || undefined };
}
