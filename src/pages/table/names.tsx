import type { PlayerView, TableView } from "../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { Avatar, colourOf, teamColourOf } from "../../ui/game/avatar.tsx";
import { useSite, useTexts } from "../../ui/site.ts";

/** Everybody at the table, team by team. While a round is played, each has the number of their words. */
export function Names({ view }: { view: TableView }) {
  return (
    <ul class="names">
      {byTeam(view).map((seat) => (
        <li key={seat.player} class={seatColour(view, seat)}>
          <Avatar player={seat.player} />
          <span {...UNTRANSLATED}>{seat.name}</span>
          {view.phase === "playing" ? <WordCount seat={seat} /> : <SeatNote view={view} seat={seat} />}
        </li>
      ))}
    </ul>
  );
}

export function WordCount({ seat: { awaited, count } }: { seat: PlayerView }) {
  const texts = useTexts("host");
  return <b title={awaited ? texts.writesOnPaper : undefined}>{awaited ? "✎" : count}</b>;
}

/** The player's team, and their language if that is not the table's. */
export function SeatNote({ view: { settings }, seat: { team, lang } }: { view: TableView; seat: PlayerView }) {
  const [texts, { dictionaries }] = [useTexts("standings"), useSite()];
  const parts = [settings.teams > 1 && texts.team({ team }), lang !== settings.lang && dictionaries[lang]?.name];
  return parts.some(Boolean) ? <small>{parts.filter(Boolean).join(" · ")}</small> : null;
}

export const byTeam = ({ players }: TableView): PlayerView[] => [...players].sort((a, b) => a.team - b.team);

export const seatColour = ({ settings }: TableView, { player, team }: PlayerView): string =>
  settings.teams > 1 ? teamColourOf(team) : colourOf(player);
