import { listOf, needsScoring, type Table, type TableRound, tablePhase } from "./table.ts";

export interface Standing {
  readonly player: number;
  readonly name: string;
  /** By round. Null for a round that the player sat out, or that is not scored yet. */
  readonly points: readonly (number | null)[];
  readonly total: number;
}

export interface TeamStanding {
  readonly team: number;
  readonly total: number;
}

const sum = (points: readonly (number | null)[]) => points.reduce<number>((total, each) => total + (each ?? 0), 0);

/** Every player's points, in the order of their seats. A word that team-mates share is in the points of each. */
export function standings({ seats, rounds }: Table): Standing[] {
  return seats.map(({ player, name }) => {
    const points = rounds.map((round) => pointsIn(round, player));
    return { player, name, points, total: sum(points) };
  });
}

function pointsIn(round: TableRound, player: number): number | null {
  const list = listOf(round, player);
  if (!list || !round.isRevealed) return null;
  const points = list.points ?? round.scores?.[round.lists.indexOf(list)];
  return points === undefined ? null : points + list.bonus;
}

/** Every team's points. A round counts for the team that a player was in when it was played. */
export function teamStandings({ settings, rounds }: Table): TeamStanding[] {
  return Array.from({ length: settings.teams }, (_, index) => {
    const team = index + 1;
    return { team, total: sum(rounds.map((round) => teamPointsIn(round, team))) };
  });
}

function teamPointsIn({ isRevealed, lists, scores, teamScores }: TableRound, team: number): number {
  if (!isRevealed) return 0;
  const forWords = (scores && teamScores.find((each) => each.team === team)?.points) ?? 0;
  return forWords + sum(lists.filter((list) => list.team === team).map(({ points, bonus }) => (points ?? 0) + bonus));
}

/** The numbers of the revealed rounds in which late words wait for the host. Until then the standings are provisional. */
export function lateRounds({ rounds }: Table): number[] {
  const waits = ({ isRevealed, lists }: TableRound) => isRevealed && lists.some(({ late }) => late.length > 0);
  return rounds.flatMap((round, index) => (waits(round) ? index + 1 : []));
}

/**
 * The players whose phones may still hold words: the results came without the confirmation that they promised. A phone
 * sends its oldest words first, so the latest round tells for all. Until they are heard the standings are provisional.
 */
export function silentPlayers({ seats, rounds }: Table): number[] {
  const round = rounds.at(-1);
  if (!round?.isRevealed) return [];
  return seats.flatMap(({ player }) => {
    const list = listOf(round, player);
    return list?.confirms && !list.paper && !list.handedIn ? player : [];
  });
}

/** Whether the last round has been played and scored. */
export function isOver(table: Table): boolean {
  const { rounds, target } = table.settings;
  if (tablePhase(table) !== "results" || table.rounds.some(needsScoring)) return false;
  const hasTarget = () => contenders(table).some(({ total }) => total >= target);
  return table.isFinished || (rounds > 0 && table.rounds.length >= rounds) || (target > 0 && hasTarget());
}

/** The players who won the game: several after a tie or as a team, and none until it is over and no word is awaited. */
export function champions(table: Table): number[] {
  if (!isOver(table) || lateRounds(table).length + silentPlayers(table).length > 0) return [];
  const rows = contenders(table);
  const best = Math.max(...rows.map(({ total }) => total));
  return rows.filter(({ total }) => total === best).map(({ player }) => player);
}

/** Each player with the total that decides the game for them: their team's, or their own. */
function contenders(table: Table): Pick<Standing, "player" | "total">[] {
  if (table.settings.teams === 0) return standings(table);
  const teams = teamStandings(table);
  return table.seats.map(({ player, team }) => ({ player, total: teams[team - 1]?.total ?? 0 }));
}
