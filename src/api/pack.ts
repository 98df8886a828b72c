// The address of several boards, for /make and /print. The first board is in the query, as in any link to a game. The
// others follow the `#`, where no server's limit on the length of an address holds: `?board=…&goal=…#board=…&goal=…`.
import { type Board, formatBoard } from "../engine/board/board.ts";
import type { OwnClues } from "../engine/game/own-clues.ts";
import { clueFields, type LinkFields, withQuery } from "./address.ts";
import { type Invitation, invitationAddress } from "./invitation.ts";

export interface PackBoard extends Invitation {
  readonly board: Board;
  /** By word of the goal, where the list writes it otherwise: `{ chat: "le chat" }`. */
  readonly written?: OwnClues | undefined;
}

export function packAddress(
  page: "make" | "print" | "table",
  [first, ...others]: readonly PackBoard[],
  more: LinkFields = {},
): string {
  if (!first) return `/${page}`;
  const writtenOf = ({ goal, written }: PackBoard) => ({ written: clueFields(goal, written).clue });
  const fieldsOf = (each: PackBoard) =>
    withQuery("", {
      board: formatBoard(each.board),
      goal: each.goal?.join(),
      ...writtenOf(each),
      ...clueFields(each.goal, each.ownClues),
    }).slice("?".length);
  const address = invitationAddress(page, first, { ...more, ...writtenOf(first) });
  return others.length === 0 ? address : `${address}#${others.map(fieldsOf).join("&")}`;
}
