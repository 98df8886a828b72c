import { listOf, needsScoring, phaseOf, type Table, type TableRound } from "./table.ts";

export interface Standing {
  readonly player: number;
  readonly name: string;
  /** By round. Null for a round that the player sat out, or that is not scored yet. */
  readonly points: readonly (number | null)[];
  readonly total: number;
}

/** Every player's points, in the order of their seats. */
export function standings({ seats, rounds }: Table): Standing[] {
  return seats.map(({ player, name }) => {
    const points = rounds.map((round) => pointsIn(round, player));
    return { player, name, points, total: points.reduce<number>((sum, each) => sum + (each ?? 0), 0) };
  });
}

function pointsIn(round: TableRound, player: number): number | null {
  const list = listOf(round, player);
  if (!list || !round.isRevealed) return null;
  const points = list.points ?? round.scores?.[round.lists.indexOf(list)];
  return points === undefined ? null : points + list.bonus;
}

/** The players who won the game. There are none until it is over, and several after a tie. */
export function champions(table: Table): number[] {
  const { rounds, target } = table.settings;
  const rows = standings(table);
  const best = Math.max(...rows.map(({ total }) => total));
  const isOver = (rounds > 0 && table.rounds.length >= rounds) || (target > 0 && best >= target);
  if (!isOver || phaseOf(table) !== "results" || table.rounds.some(needsScoring)) return [];
  return rows.filter(({ total }) => total === best).map(({ player }) => player);
}
