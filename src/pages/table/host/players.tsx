import { useState } from "preact/hooks";
import type { PlayerView } from "../../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { Dialog } from "../../../ui/dialog/dialog.tsx";
import { HandicapFields } from "../../../ui/game/handicap-fields.tsx";
import { HandicapNote } from "../../../ui/game/handicap-note.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Switch } from "../../../ui/options.tsx";
import { useTexts } from "../../../ui/site.ts";
import { NameForm } from "../lobby.tsx";
import type { SeatedProps } from "../props.ts";

/** A tap on a player opens their seat. */
export function Players(props: SeatedProps) {
  const { view, device } = props;
  const [texts, table] = [useTexts("host"), useTexts("table")];
  const [opened, setOpened] = useState<number | undefined>(undefined);
  const seat = view.players.find(({ player }) => player === opened);
  return (
    <section class="stack">
      <h3 aria-live="polite">{table.seated({ players: view.players.length })}</h3>
      {view.players.length > 0 && (
        <ul class="chips seats">
          {view.players.map((each) => (
            <li key={each.player}>
              <button type="button" onClick={() => setOpened(each.player)}>
                <span>
                  <span {...UNTRANSLATED}>{each.name}</span> {each.paper && "✎"}
                  <HandicapNote handicap={each} />
                </span>
                <Icon name="sliders" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <NameForm
        label={texts.noPhone}
        action={texts.add}
        onName={(name) => device.ask("/players", { name, paper: true })}
      />
      {seat && <SeatDialog {...props} seat={seat} onClose={() => setOpened(undefined)} />}
    </section>
  );
}

function SeatDialog({ view, device, seat, onClose }: SeatedProps & { seat: PlayerView; onClose(): void }) {
  const [texts, page] = [useTexts("host"), useTexts("page")];
  const [isRemoving, setRemoving] = useState(false);
  const change = (changes: object) => device.ask(`/players/${seat.player}`, changes);
  return (
    <Dialog title={seat.name} onClose={onClose}>
      <HandicapFields handicap={seat} settings={view.settings} onChange={change} />
      <Switch label={texts.writesOnPaper} isOn={seat.paper} onChange={(paper) => change({ paper })} />
      {isRemoving ? (
        <div class="notice bad problem" role="alert">
          <p>{texts.removalLasts({ name: seat.name })}</p>
          <button type="button" onClick={() => device.ask(`/players/${seat.player}/remove`)}>
            {page.remove}
          </button>
        </div>
      ) : (
        <button type="button" onClick={() => setRemoving(true)}>
          {texts.removeFromTable}
        </button>
      )}
    </Dialog>
  );
}
