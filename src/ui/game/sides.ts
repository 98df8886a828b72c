import type { GameView, PlayerView } from "../../engine/game/table/view.ts";
import type { StandingsTexts } from "../../texts/generated/types.ts";
import { ranked } from "./format.ts";

/** Who competes: a team, or with no teams a player. */
export interface Side {
  /** 0 for a player. */
  readonly team: number;
  readonly name: string;
  readonly total: number;
  readonly rank: number;
  /** The best first. */
  readonly players: readonly PlayerView[];
}

/** The leader first. A team that has no player is left out. */
export function sidesOf({ players, teams }: GameView, texts: StandingsTexts): Side[] {
  if (teams.length === 0) {
    return ranked(players.map((player) => ({ team: 0, name: player.name, total: player.total, players: [player] })));
  }
  const sides = teams.map(({ team, total }) => ({
    team,
    name: teams.length === 1 ? texts.together : texts.team({ team }),
    total,
    players: ranked(players.filter((player) => player.team === team)),
  }));
  return ranked(sides.filter((side) => side.players.length > 0));
}
