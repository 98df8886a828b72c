import { useState } from "preact/hooks";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { Avatar } from "../../../ui/game/avatar.tsx";
import { HandicapNote } from "../../../ui/game/handicap-note.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { useTexts } from "../../../ui/site.ts";
import { NameForm } from "../name-form.tsx";
import { byTeam, SeatNote, seatColour } from "../names.tsx";
import type { SeatedProps } from "../props.ts";
import { membershipOf } from "../state.ts";
import { SeatDialog } from "./seat-dialog.tsx";

/** A tap on a player opens their seat. */
export function Players(props: SeatedProps) {
  const { view } = props;
  const texts = useTexts("table");
  const [opened, setOpened] = useState<number | undefined>(undefined);
  const seat = view.players.find(({ player }) => player === opened);
  return (
    <div class="stack">
      <h3 aria-live="polite">{texts.seated({ players: view.players.length })}</h3>
      {view.players.length > 0 && (
        <ul class="chips seats">
          {byTeam(view).map((each) => (
            <li key={each.player} class={seatColour(view, each)}>
              <button type="button" aria-haspopup="dialog" onClick={() => setOpened(each.player)}>
                <Avatar player={each.player} />
                <span>
                  <span {...UNTRANSLATED}>{each.name}</span> {each.paper && "✎"}
                  <SeatNote view={view} seat={each} />
                  <HandicapNote handicap={each} />
                </span>
                <Icon name="sliders" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <AddPaperPlayer {...props} />
      {seat && <SeatDialog {...props} seat={seat} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

export function AddPaperPlayer({ device }: SeatedProps) {
  const texts = useTexts("host");
  const add = (name: string) => device.ask("/players", { name, paper: true });
  return <NameForm label={texts.noPhone} action={texts.add} onName={add} />;
}

export function PlayToo({ state, device }: SeatedProps) {
  const [texts, { join }] = [useTexts("host"), useTexts("table")];
  const { seat, lesson } = membershipOf(state);
  // A teacher knows the words.
  return seat || lesson ? null : <NameForm label={texts.playToo} action={join} onName={device.join} />;
}
