// The results that friends have sent, kept by board so that several links make standings.
import { type Board, formatBoard } from "../../board/board.ts";
import { isSameResult, type Result } from "./duel.ts";
import { type Game, isCounted } from "./game.ts";
import type { Records } from "./records.ts";

export interface Rival extends Result {
  /** The length of their round, with 0 for no limit, if the link gave it. */
  readonly seconds?: number | undefined;
}

/** Boards and rivals both have the one last opened first. */
export type Rivals = readonly { readonly board: string; readonly rivals: readonly Rival[] }[];

const MOST_BOARDS = 60;
const MOST_RIVALS = 40;

interface BoardTerms {
  readonly lang: string;
  readonly board?: Board | undefined;
  readonly day?: string | undefined;
  readonly size?: number | undefined;
}

/** A link to a board of the day has no letters, so that board goes by its day. It is a stored key, so its form is fixed. */
export function boardKey({ lang, board, day, size = board?.rows ?? 4 }: BoardTerms): string | undefined {
  return day ? `${lang} ${day} ${size}` : board && `${lang} ${formatBoard(board)}`;
}

export const boardKeyOf = ({ lang, day, round }: Game): string | undefined =>
  boardKey({ lang, day, board: round.board });

/** The player's own side of a duel. */
export function countedGameOn({ recent }: Records, board: string | undefined): Game | undefined {
  return recent.find((game) => isCounted(game) && boardKeyOf(game) === board);
}

export function rivalsOn(all: Rivals, board: string | undefined): readonly Rival[] {
  return all.find((each) => each.board === board)?.rivals ?? [];
}

/** A link that is opened again adds nobody, and a whole link replaces one that was cut short. */
export function withRival(all: Rivals, board: string, rival: Rival): Rivals {
  const known = rivalsOn(all, board);
  const earlier = known.find((each) => isSameResult(each, rival));
  const fullest = earlier && earlier.lost < rival.lost ? earlier : rival;
  const rivals = [fullest, ...known.filter((each) => each !== earlier)].slice(0, MOST_RIVALS);
  return [{ board, rivals }, ...all.filter((each) => each.board !== board)].slice(0, MOST_BOARDS);
}
