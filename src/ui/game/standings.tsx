import { Fragment } from "preact";
import type { GameView, PlayerView } from "../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { classNames } from "../class-names.ts";
import { useTexts } from "../site.ts";
import { Avatar, teamColourOf } from "./avatar.tsx";
import { withMinus } from "./format.ts";
import { isProvisional } from "./provisional.ts";
import { sidesOf } from "./sides.ts";

interface StandingsProps {
  game: GameView;
  you?: number | undefined;
}

/** Each team's and each player's total, the leader first, with the rounds that it is made of. */
export function Standings({ game, you }: StandingsProps) {
  const texts = useTexts("standings");
  const played = (game.players[0]?.points.length ?? 0) - Number(game.phase === "playing");
  if (played <= 0) return null;
  return (
    <table class={classNames("standings", game.teams.length > 0 && "in-teams")}>
      <caption>{isProvisional(game) ? texts.provisional : game.over ? texts.finalTotals : texts.totals}</caption>
      <tbody>
        {sidesOf(game, texts).map(({ team, name, total, rank, players }) => (
          <Fragment key={team || `player ${players[0]?.player}`}>
            {team > 0 && (
              <tr class={`team ${teamColourOf(team)}`}>
                <td class="muted">{game.teams.length > 1 && rank}</td>
                <th scope="row">{name}</th>
                <td>{withMinus(total)}</td>
              </tr>
            )}
            {players.map((seat) => (
              <Row
                key={seat.player}
                seat={seat}
                rank={team === 0 && rank}
                played={played}
                isYou={seat.player === you}
              />
            ))}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function Row({
  seat,
  rank,
  played,
  isYou,
}: {
  seat: PlayerView;
  rank: number | false;
  played: number;
  isYou: boolean;
}) {
  const rounds = seat.points.slice(0, played).map((each) => withMinus(each ?? "–"));
  return (
    <tr class={classNames(isYou && "you")}>
      <td class="muted">{rank}</td>
      <th scope="row">
        <div>
          <Avatar player={seat.player} />
          <span>
            <span class="name" {...UNTRANSLATED}>
              {seat.name}
            </span>
            {played > 1 && <small class="muted">{rounds.join(" · ")}</small>}
          </span>
        </div>
      </th>
      <td>{withMinus(seat.total)}</td>
    </tr>
  );
}
