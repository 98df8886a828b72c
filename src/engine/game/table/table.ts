// A game of several rounds between players at one table. It is plain data, so it can be stored as JSON.
import { DEFAULT_SECONDS } from "../timer.ts";
import { GRACE_MS } from "./limits.ts";
import type * as shapes from "./shape.ts";
import type { Shaped } from "./shape.ts";

export type Terms = Shaped<typeof shapes.termsShape>;
export type Settings = Shaped<typeof shapes.settingsShape>;
export type Seat = Shaped<typeof shapes.seatShape>;
export type List = Shaped<typeof shapes.listShape>;
export type GoalEntry = Shaped<typeof shapes.goalEntryShape>;
export type TableRound = Shaped<typeof shapes.roundShape>;
export type Table = Shaped<typeof shapes.tableShape>;

/** When a game ends: after so many rounds, or at a score. 0 means that it does not. */
export type Finish = Pick<Settings, "rounds" | "target">;

/** What evens a game out for a child. */
export type Handicap = Pick<Seat, "min" | "bonus">;

export const PHASES = ["lobby", "playing", "results"] as const;
export type Phase = (typeof PHASES)[number];

export const DEFAULT_SETTINGS: Settings = {
  lang: "en",
  rules: "letters",
  distinct: false,
  strike: true,
  time: DEFAULT_SECONDS,
  rounds: 0,
  target: 0,
  locked: false,
  mixed: true,
  teams: 0,
};

export function newTable(settings: Partial<Settings>): Table {
  return {
    settings: { ...DEFAULT_SETTINGS, ...settings },
    seats: [],
    joined: 0,
    game: 1,
    isFinished: false,
    rounds: [],
  };
}

/** A round is "playing" until its results show, which is a little after its sand has run out. */
export function tablePhase({ rounds }: Table): Phase {
  const round = rounds.at(-1);
  if (!round) return "lobby";
  return round.isRevealed ? "results" : "playing";
}

export function needsScoring({ isRevealed, board, scores }: TableRound): boolean {
  return isRevealed && board !== null && scores === null;
}

export function listOf({ lists }: TableRound, player: number): List | undefined {
  return lists.find((list) => list.player === player);
}

export function emptyList({ player, lang, team, paper, confirms, min, bonus }: Seat): List {
  return { player, lang, team, paper, confirms, min, bonus, words: [], late: [], handedIn: false, points: null };
}

export function termsOf({ lang, rules, min, distinct, strike }: Terms): Terms {
  return { lang, rules, min, distinct, strike };
}

/** The table's language first, and then each other one that a player has. */
export function languagesOf({ lang }: Terms, players: readonly Pick<Seat, "lang">[]): string[] {
  return [...new Set([lang, ...players.map((player) => player.lang ?? lang)])];
}

/** Whether the results wait for this list from paper, however long it takes. */
export function isAwaited({ paper, handedIn }: List, { waitsForPaper, isRevealed }: TableRound): boolean {
  return paper && !handedIn && waitsForPaper && !isRevealed;
}

/**
 * When the results show if nothing else happens: at the end if every phone has confirmed its words, and otherwise
 * once the grace is over. Null while the round has no end, or a list on paper is awaited.
 */
export function revealsAt(round: TableRound): number | null {
  const { endsAt, lists } = round;
  if (endsAt === null || lists.some((list) => isAwaited(list, round))) return null;
  return lists.every(({ paper, handedIn }) => paper || handedIn) ? endsAt : endsAt + GRACE_MS;
}
