import type { TableView } from "../../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { Avatar, teamColourOf } from "../../../ui/game/avatar.tsx";
import { ranked, withMinus } from "../../../ui/game/format.ts";
import { useTexts } from "../../../ui/site.ts";
import { byTeam, SeatNote, seatColour, WordCount } from "../names.tsx";

const MOST_ROWS = 14;
/** Up to this many players stand in one column. */
const FEW = 7;

/** Every player, in as many columns as fit them on one screen: with their totals, or in a round with their words. */
export function Ranking({ view }: { view: TableView }) {
  const { players, phase, round, settings } = view;
  const columns = players.length <= FEW ? 1 : Math.max(2, Math.ceil(players.length / MOST_ROWS));
  const rows = Math.max(1, Math.ceil(players.length / columns));
  const seats = phase === "results" && settings.teams !== 1 ? ranked(players) : byTeam(view);
  return (
    <div class="ranking">
      <ol style={{ "--rows": rows, "--columns": columns }}>
        {seats.map((seat) => (
          <li key={seat.player} class={seatColour(view, seat)}>
            <Avatar player={seat.player} />
            <span class="name" {...UNTRANSLATED}>
              {seat.name}
            </span>
            {phase === "lobby" && columns < 3 && <SeatNote view={view} seat={seat} />}
            {phase === "playing" && <WordCount seat={seat} />}
            {phase === "results" && round > 1 && columns < 3 && <small>{signed(seat.points[round - 1] ?? 0)}</small>}
            {phase === "results" && <b>{withMinus(seat.total)}</b>}
          </li>
        ))}
      </ol>
    </div>
  );
}

const signed = (points: number) => (points < 0 ? withMinus(points) : `+${points}`);

export function TeamTotals({ view: { teams = [] } }: { view: TableView }) {
  const texts = useTexts("standings");
  if (teams.length < 2) return null;
  return (
    <ul class="team-totals">
      {teams.map(({ team, total }) => (
        <li key={team} class={teamColourOf(team)}>
          {texts.team({ team })} <b>{withMinus(total)}</b>
        </li>
      ))}
    </ul>
  );
}
