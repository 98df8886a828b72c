import { MAX_PLAYERS } from "../../../engine/game/limits.ts";
import { MAX_LABEL_CHARACTERS } from "../../../server/limits.ts";
import type { GameTexts } from "../../../texts/en/game.ts";
import { AS_TYPED } from "../../../ui/components/board-entry.tsx";
import { Icon } from "../../../ui/components/icon.tsx";
import { withMinus } from "../../game/texts.ts";
import { roundsPlayed, type Seat, type Table } from "./table.ts";

export function nameOf(texts: GameTexts, { name }: Seat, place: number): string {
  return name.trim() || texts.player(place + 1);
}

/** A name and a list for each player. The fields are named `name-0`, `words-0` and so on. */
export function SeatsView({ texts, seats }: { texts: GameTexts; seats: readonly Seat[] }) {
  return (
    <>
      <h3>{texts.players}</h3>
      {seats.map((seat, place) => (
        <div class="seat">
          <input
            name={`name-${place}`}
            aria-label={texts.nameOf(place + 1)}
            placeholder={texts.player(place + 1)}
            maxlength={MAX_LABEL_CHARACTERS}
            autocomplete="off"
          />
          <button
            type="button"
            class="icon quiet"
            data-action="remove"
            value={place}
            aria-label={texts.removePlayer(nameOf(texts, seat, place))}
            disabled={seats.length === 1}
          >
            <Icon name="close" />
          </button>
          <textarea
            name={`words-${place}`}
            aria-label={texts.wordsOf(nameOf(texts, seat, place))}
            placeholder={texts.wordsExample}
            {...AS_TYPED}
          />
        </div>
      ))}
      <button type="button" data-action="add" hidden={seats.length >= MAX_PLAYERS}>
        <Icon name="plus" />
        {texts.addPlayer}
      </button>
    </>
  );
}

/** Each player's total, the leader first, with the rounds that it is made of. */
export function TotalsView({ texts, table }: { texts: GameTexts; table: Table }) {
  const rows = table.seats.map((seat, place) => {
    const rounds = table.points ? [...seat.earlier, table.points[place] ?? null] : seat.earlier;
    return {
      name: nameOf(texts, seat, place),
      rounds,
      total: rounds.reduce<number>((sum, each) => sum + (each ?? 0), 0),
    };
  });
  return (
    <>
      {roundsPlayed(table) > 0 && (
        <table>
          <caption>{texts.totals}</caption>
          <tbody>
            {rows
              .sort((a, b) => b.total - a.total)
              .map(({ name, rounds, total }) => (
                <tr>
                  <th scope="row" translate="no">
                    {name}
                  </th>
                  <td class="muted">{rounds.map((points) => withMinus(points ?? "–")).join(" · ")}</td>
                  <td>{withMinus(total)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      )}
      <button type="button" class="quiet" data-action="restart">
        {texts.newGame}
      </button>
    </>
  );
}
