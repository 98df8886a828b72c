// The code, the players and the settings, behind one button on every screen.
import { Dialog } from "../../ui/dialog/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Problem } from "../../ui/notice.tsx";
import { useTexts } from "../../ui/site.ts";
import { Players, PlayToo } from "./host/players.tsx";
import { GameEndings, TableSettings } from "./host/settings.tsx";
import { Invite, InviteLinks } from "./invite.tsx";
import { Names } from "./names.tsx";
import { OwnSeat } from "./own-seat.tsx";
import type { SeatedProps } from "./props.ts";
import { isHost, youOf } from "./state.ts";
import { TermsLine } from "./terms-line.tsx";

export function PanelButton({ state, dispatch }: SeatedProps) {
  const texts = useTexts("table");
  return (
    <button
      type="button"
      class="panel-button"
      aria-haspopup="dialog"
      onClick={() => dispatch({ type: "panel", isOpen: true })}
    >
      <Icon name={isHost(state) ? "sliders" : "people"} />
      <span>{texts.panel}</span>
    </button>
  );
}

export function Panel(props: SeatedProps) {
  const { state, dispatch } = props;
  const texts = useTexts("table");
  return (
    <Dialog title={texts.panel} onClose={() => dispatch({ type: "panel", isOpen: false })}>
      {isHost(state) ? <HostPanel {...props} /> : <PlayerPanel {...props} />}
      <div role="alert" class="panel-problem">
        {state.problem && <Problem message={state.problem} />}
      </div>
    </Dialog>
  );
}

/** The lobby shows the code and the players already, so there the settings come first. */
function HostPanel(props: SeatedProps) {
  const { state, view } = props;
  const texts = useTexts("host");
  const isLobby = view.phase === "lobby";
  const settings = (
    <details class="fold" open={isLobby}>
      <summary>{texts.settings}</summary>
      <div class="stack">
        <TableSettings {...props} />
      </div>
    </details>
  );
  return (
    <>
      {isLobby ? settings : <GameEndings {...props} />}
      <Invite {...props} />
      <InviteLinks {...props} />
      <Players {...props} />
      {youOf(state) ? <OwnSeat {...props} /> : <PlayToo {...props} />}
      {!isLobby && settings}
    </>
  );
}

function PlayerPanel(props: SeatedProps) {
  const { view } = props;
  const texts = useTexts("table");
  return (
    <>
      <OwnSeat {...props} />
      <h3>{texts.seated({ players: view.players.length })}</h3>
      <Names view={view} />
      <TermsLine view={view} />
      {!view.settings.locked && <Invite {...props} />}
    </>
  );
}
