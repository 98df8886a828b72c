import type { PlayerView } from "../../engine/game/table/view.ts";

/** With a true minus sign, which is as wide as a digit and never ends a line. */
export const withMinus = (points: number | string): string => `${points}`.replace("-", "−");

/** The leader first. Those who tie share a rank. */
export function ranked(players: readonly PlayerView[]): (PlayerView & { rank: number })[] {
  return players
    .map((player) => ({ ...player, rank: 1 + players.filter(({ total }) => total > player.total).length }))
    .sort((a, b) => a.rank - b.rank);
}

export const namesOf = (players: readonly PlayerView[]): string => players.map(({ name }) => name).join(", ");
