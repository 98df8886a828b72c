// What a table shows. It holds nobody's words until their round is revealed.
import { formatBoard } from "../../board/board.ts";
import type { Judgement } from "./results.ts";
import { champions, type Standing, standings } from "./standings.ts";
import {
  isAwaited,
  type List,
  listOf,
  type Phase,
  phaseOf,
  type Seat,
  type Settings,
  type Table,
  type TableRound,
  type Terms,
} from "./table.ts";

/** Goes up when a page written for the last version could no longer read the view. */
export const VIEW_VERSION = 1;

export interface PlayerView extends Seat, Standing {
  /** How many words they have in the latest round. */
  readonly count: number;
  /** The results wait for their list. */
  readonly awaited: boolean;
}

export type ListView = Pick<List, "player" | "late" | "points" | "bonus">;

export interface RoundView extends Partial<Judgement> {
  /** Counts from 1. It is 0 in the lobby. */
  readonly round: number;
  readonly board: string | null;
  readonly rows: number;
  readonly columns: number;
  readonly tiles: readonly string[];
  readonly terms?: Terms;
  /** In the order of the sheet's players. */
  readonly lists?: readonly ListView[];
  /** Why a revealed round has no sheet. */
  readonly problem?: string;
}

export interface GameView {
  readonly game: number;
  readonly settings: Settings;
  readonly phase: Phase;
  readonly endsAt: number | null;
  readonly players: readonly PlayerView[];
  readonly champions: readonly number[];
  /** The revealed rounds in which late words wait for the host. */
  readonly lateRounds: readonly number[];
}

/** What a live table answers and pushes. */
export interface TableView extends GameView, RoundView {
  readonly version: number;
  /** Goes up with each change, so that a phone can drop a view that a newer one overtook. */
  readonly revision: number;
  readonly code: string;
  readonly now: number;
  /** The caller's own in the latest round: those that count, and those that came late. */
  readonly words?: readonly string[];
  readonly late?: readonly string[];
}

export function gameView(table: Table): GameView {
  const { game, settings, seats, rounds } = table;
  const latest = rounds.at(-1);
  const players = standings(table).map((standing, place) => {
    const list = latest && listOf(latest, standing.player);
    const awaited = list !== undefined && !latest?.isRevealed && isAwaited(list);
    return { ...(seats[place] as Seat), ...standing, count: list?.words.length ?? 0, awaited };
  });
  return {
    game,
    settings,
    phase: phaseOf(table),
    endsAt: latest?.endsAt ?? null,
    players,
    champions: champions(table),
    lateRounds: rounds.flatMap((round, index) => (hasLateWords(round) ? index + 1 : [])),
  };
}

export function roundView({ rounds }: Table, number: number): RoundView {
  const round = rounds[number - 1];
  const { rows = 0, columns = 0, tiles = [] } = round?.board ?? {};
  return {
    round: number,
    board: round?.board ? formatBoard(round.board) : null,
    rows,
    columns,
    tiles,
    ...(round && { terms: round.terms }),
    ...(round?.isRevealed && {
      lists: round.lists.map(({ player, late, points, bonus }) => ({ player, late, points, bonus })),
    }),
  };
}

function hasLateWords({ isRevealed, lists }: TableRound): boolean {
  return isRevealed && lists.some(({ late }) => late.length > 0);
}
