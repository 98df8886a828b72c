import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_PLAYERS } from "../../engine/game/limits.ts";
import type { PlayerView } from "../../engine/game/table/view.ts";
import { AS_TYPED } from "../../ui/attributes.ts";
import { Icon } from "../../ui/icon.tsx";
import { useTexts } from "../../ui/site.ts";
import { HandicapDialog, HandicapNote, Offers } from "./parts.ts";
import type { GameProps } from "./props.ts";
import { shownPad } from "./sheet.ts";

const MAX_NAME_CHARACTERS = 100;

/** A name and a list for each player. */
export function Seats(props: GameProps) {
  const { game, dispatch } = props;
  const [texts, shared] = [useTexts("score"), useTexts("standings")];
  const [active, setActive] = useState<number | undefined>(undefined);
  const section = useRef<HTMLElement>(null);
  const isAdding = useRef(false);
  useLayoutEffect(() => {
    if (isAdding.current) [...(section.current?.querySelectorAll<HTMLElement>(".seat > input") ?? [])].at(-1)?.focus();
    isAdding.current = false;
  });
  return (
    <section ref={section} class="stack">
      <h3>{shared.players}</h3>
      {game.players.map((seat, place) => (
        <Seat
          key={seat.player}
          {...props}
          seat={seat}
          place={place}
          isActive={seat.player === active}
          onActive={setActive}
        />
      ))}
      {game.players.length < MAX_PLAYERS && (
        <button
          type="button"
          onClick={() => {
            isAdding.current = true;
            dispatch({ type: "addPlayer" });
          }}
        >
          <Icon name="plus" />
          {texts.addPlayer}
        </button>
      )}
    </section>
  );
}

export interface SeatProps extends GameProps {
  seat: PlayerView;
  place: number;
  /** Their list is the one being entered, so the others' words are offered to it. */
  isActive: boolean;
  onActive(player: number): void;
}

function Seat(props: SeatProps) {
  const { state, game, dispatch, seat, place, onActive } = props;
  const [texts, shared] = [useTexts("score"), useTexts("standings")];
  const [isHandicapOpen, setHandicapOpen] = useState(false);
  const { sheet } = state.kept;
  const { player, name } = seat;
  const { typed } = shownPad(sheet);
  const others = game.players.flatMap((each) => (each.player === player ? [] : (typed[each.player] ?? "")));
  return (
    <div class="seat">
      <input
        value={sheet.table.seats[place]?.name}
        aria-label={texts.nameOf({ place: place + 1 })}
        placeholder={texts.player({ place: place + 1 })}
        maxLength={MAX_NAME_CHARACTERS}
        autocomplete="off"
        onInput={({ currentTarget }) => dispatch({ type: "seat", player, changes: { name: currentTarget.value } })}
      />
      <button
        type="button"
        class="icon quiet"
        aria-label={shared.handicapOf({ name })}
        title={shared.handicapOf({ name })}
        onClick={() => setHandicapOpen(true)}
      >
        <Icon name="sliders" />
      </button>
      <button
        type="button"
        class="icon quiet"
        aria-label={shared.removePlayer({ name })}
        disabled={game.players.length === 1}
        onClick={() => dispatch({ type: "removePlayer", player })}
      >
        <Icon name="close" />
      </button>
      {seat.min + seat.bonus > 0 && <HandicapNote handicap={seat} />}
      <textarea
        rows={3}
        value={typed[player] ?? ""}
        aria-label={shared.wordsOf({ name })}
        placeholder={shared.wordsOrPoints}
        onFocus={() => onActive(player)}
        onInput={({ currentTarget }) => dispatch({ type: "typeList", player, text: currentTarget.value })}
        {...AS_TYPED}
      />
      {others.some((text) => /\p{L}/u.test(text)) && <Offers {...props} others={others} />}
      {isHandicapOpen && <HandicapDialog {...props} onClose={() => setHandicapOpen(false)} />}
    </div>
  );
}
