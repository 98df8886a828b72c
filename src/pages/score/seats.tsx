import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_PLAYERS } from "../../engine/game/limits.ts";
import { isAlphabetOnBoard } from "../../engine/game/table/alphabet.ts";
import { MAX_NAME_CHARACTERS } from "../../engine/game/table/limits.ts";
import { listOf, type Seat } from "../../engine/game/table/table.ts";
import type { PlayerView } from "../../engine/game/table/view.ts";
import { AS_TYPED } from "../../ui/attributes.ts";
import { boardOf } from "../../ui/board-entry/typing.ts";
import { Avatar, colourOf } from "../../ui/game/avatar.tsx";
import { HandicapNote } from "../../ui/game/handicap-note.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { ListHelp, Offers, PartDialog, RemovalQuestion } from "./late.ts";
import type { GameProps } from "./props.ts";
import { shownPad, shownRound } from "./sheet.ts";

/** A name and a list for each player. */
export function Seats(props: GameProps) {
  const { game, dispatch } = props;
  const [texts, shared] = [useTexts("score"), useTexts("standings")];
  const [active, setActive] = useState<number | undefined>(undefined);
  const section = useRef<HTMLElement>(null);
  const isAdding = useRef(false);
  useLayoutEffect(() => {
    if (isAdding.current) [...(section.current?.querySelectorAll<HTMLElement>(".seat input") ?? [])].at(-1)?.focus();
    isAdding.current = false;
  });
  return (
    <section ref={section} class="seats" aria-label={shared.players}>
      {game.players.map((seat, place) => (
        <SeatCard
          key={seat.player}
          {...props}
          seat={seat}
          place={place}
          isActive={seat.player === active}
          onActive={() => setActive(seat.player)}
        />
      ))}
      {game.players.length < MAX_PLAYERS && (
        <button
          type="button"
          onClick={() => {
            isAdding.current = true;
            dispatch({ type: "add-player" });
          }}
        >
          <Icon name="plus" />
          {texts.addPlayer}
        </button>
      )}
    </section>
  );
}

interface SeatProps extends GameProps {
  seat: PlayerView;
  place: number;
  /** Their list is the one being entered, so the others' words are offered to it. */
  isActive: boolean;
  onActive(): void;
}

function SeatCard(props: SeatProps) {
  const { state, game, dispatch, seat, place, onActive } = props;
  const [texts, shared, { dictionaries }] = [useTexts("score"), useTexts("standings"), useSite()];
  const { sheet } = state.kept;
  const { player, name } = seat;
  const [{ typed, typing }, round] = [shownPad(sheet), shownRound(sheet)];
  const part = listOf(round, player) ?? (sheet.table.seats[place] as Seat);
  const lang = part.lang ?? round.terms.lang;
  const board = boardOf(typing.draft, dictionaries[round.terms.lang]?.language);
  const { language, name: languageName = lang } = dictionaries[lang] ?? {};
  const others = game.players.flatMap((each) => (each.player === player ? [] : (typed[each.player] ?? "")));
  const field = useRef<HTMLTextAreaElement>(null);
  const text = typed[player] ?? "";
  const type = (text: string) => dispatch({ type: "type-list", player, text });
  return (
    <div class={`seat card ${colourOf(player)}`}>
      <div class="seat-head">
        <Avatar player={player} />
        <input
          value={sheet.table.seats[place]?.name}
          aria-label={texts.nameOf({ place: place + 1 })}
          placeholder={texts.player({ place: place + 1 })}
          maxLength={MAX_NAME_CHARACTERS}
          autocomplete="off"
          onInput={({ currentTarget }) => dispatch({ type: "rename", player, name: currentTarget.value })}
        />
        <RemoveButton {...props} />
      </div>
      <div class="list-field">
        <textarea
          ref={field}
          rows={3}
          value={text}
          aria-label={shared.wordsOf({ name })}
          placeholder={shared.wordsOrPoints}
          onFocus={onActive}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          {...AS_TYPED}
        />
        {board && <ListHelp board={board} lang={lang} field={field} text={text} onText={type} />}
      </div>
      {others.some((text) => /\p{L}/u.test(text)) && <Offers {...props} player={player} others={others} />}
      {board && language && !isAlphabetOnBoard(language, board.tiles) && (
        <p class="notice">{texts.otherAlphabet({ language: languageName })}</p>
      )}
      <PartButton {...props} part={{ ...part, lang }} languageName={languageName} />
    </div>
  );
}

/** It asks first if the player has a list or points to lose. */
function RemoveButton({ state, game, dispatch, seat: { player, name, points } }: SeatProps) {
  const shared = useTexts("standings");
  const [isAsking, setAsking] = useState(false);
  const hasPlayed =
    points.some((each) => each !== null) || state.kept.sheet.pads.some(({ typed }) => typed[player]?.trim());
  const remove = () => dispatch({ type: "remove-player", player });
  return (
    <>
      <button
        type="button"
        class="icon quiet"
        aria-label={shared.removePlayer({ name })}
        disabled={game.players.length === 1}
        onClick={hasPlayed ? () => setAsking(true) : remove}
      >
        <Icon name="close" />
      </button>
      {isAsking && <RemovalQuestion name={name} onYes={remove} onClose={() => setAsking(false)} />}
    </>
  );
}

interface PartProps extends SeatProps {
  /** How the player takes part in the shown round. */
  part: Pick<Seat, "lang" | "team" | "min" | "bonus">;
  languageName: string;
}

/** Names the player's language, team and head start, and opens them to be changed. */
function PartButton(props: PartProps) {
  const {
    game,
    seat: { name },
    part,
    languageName,
  } = props;
  const [texts, shared] = [useTexts("score"), useTexts("standings")];
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet part" onClick={() => setOpen(true)}>
        <Icon name="sliders" />
        <span class="unseen">{texts.settingsOf({ name })} </span>
        <span>
          {languageName}
          {game.teams.length > 1 && ` · ${shared.team({ team: part.team })}`}
          <HandicapNote handicap={part} />
        </span>
      </button>
      {isOpen && <PartDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
