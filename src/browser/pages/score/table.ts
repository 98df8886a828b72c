// A table's game as the page stores it, and the steps from one round to the next.
import * as v from "valibot";
import { MAX_PLAYERS } from "../../../engine/game/limits.ts";
import type { GameRules } from "../../../engine/game/round.ts";
import { DEFAULT_SECONDS, newTimer, resetTimer, type Timer } from "../../../engine/game/timer.ts";
import { emptyDraft } from "../../../ui/components/board-entry.tsx";
import type { Draft } from "../../../ui/components/tray.tsx";
import { gridOf, Integer, RulesSchema, reviver, Tile, TimerSchema } from "../../game/schemas.ts";
import { stored } from "../../storage.ts";

export interface Seat {
  readonly name: string;
  /** This round's list, as it was typed. */
  readonly words: string;
  /** The points of each earlier round, or null for one before the player joined. */
  readonly earlier: readonly (number | null)[];
}

export interface Table {
  readonly lang: string;
  readonly options: GameRules;
  readonly strike: boolean;
  readonly draft: Draft;
  readonly timer: Timer;
  readonly seats: readonly Seat[];
  /** The invalid words that the table has let count in this round. */
  readonly accept: readonly string[];
  /** This round's points by seat, once it is scored. */
  readonly points: readonly number[] | null;
}

const SeatSchema = v.object({ name: v.string(), words: v.string(), earlier: v.array(v.nullable(Integer)) });

const TableSchema = v.object({
  lang: v.string(),
  options: RulesSchema,
  strike: v.boolean(),
  draft: gridOf(v.nullable(Tile)),
  timer: TimerSchema,
  seats: v.pipe(v.array(SeatSchema), v.minLength(1), v.maxLength(MAX_PLAYERS)),
  accept: v.array(v.string()),
  points: v.nullable(v.array(Integer)),
});

export const savedTable = stored<Table>("sheet", 1, reviver(TableSchema));

export function newTable(lang: string, options: GameRules): Table {
  const seat = { name: "", words: "", earlier: [] };
  const round = { draft: emptyDraft(), timer: newTimer(DEFAULT_SECONDS), accept: [], points: null };
  return { lang, options, strike: true, seats: [seat, seat], ...round };
}

export function roundsPlayed({ seats }: Table): number {
  return seats[0]?.earlier.length ?? 0;
}

export function withNewSeat(table: Table): Table {
  const seat = { name: "", words: "", earlier: Array(roundsPlayed(table)).fill(null) };
  return { ...table, seats: [...table.seats, seat] };
}

/** Adds this round's points to the totals, and clears the board and the lists. */
export function nextRound(table: Table): Table {
  return cleared(table, ({ earlier }, place) => [...earlier, table.points?.[place] ?? null]);
}

/** The same players and rules, from nothing. */
export function newGame(table: Table): Table {
  return cleared(table, () => []);
}

function cleared(table: Table, earlier: (seat: Seat, place: number) => Seat["earlier"]): Table {
  const seats = table.seats.map((seat, place) => ({ name: seat.name, words: "", earlier: earlier(seat, place) }));
  const draft = { ...table.draft, tiles: table.draft.tiles.map(() => null) };
  return { ...table, timer: resetTimer(table.timer), seats, draft, accept: [], points: null };
}
