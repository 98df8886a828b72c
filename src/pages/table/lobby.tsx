import { Avatar } from "../../ui/game/avatar.tsx";
import { HandicapNote } from "../../ui/game/handicap-note.tsx";
import { Icon } from "../../ui/icon.tsx";
import { RulesOffer } from "../../ui/rules-demo/rules-demo.tsx";
import { useTexts } from "../../ui/site.ts";
import { Players, PlayToo } from "./host/players.tsx";
import { StartRound } from "./host/start-round.tsx";
import { Invite, InviteLinks } from "./invite.tsx";
import { Names, SeatNote } from "./names.tsx";
import { OwnSeat } from "./own-seat.tsx";
import { PanelButton } from "./panel.tsx";
import type { SeatedProps } from "./props.ts";
import { isHost, youOf } from "./state.ts";
import { TermsLine, useTerms } from "./terms-line.tsx";

export function Lobby(props: SeatedProps) {
  return isHost(props.state) ? <HostLobby {...props} /> : <PlayerLobby {...props} />;
}

function PlayerLobby(props: SeatedProps) {
  const { state, view } = props;
  const texts = useTexts("table");
  const you = youOf(state);
  return (
    <div class="split even">
      <div class="stack">
        <div class="card hero stack welcome">
          {you && <Avatar player={you.player} />}
          <h2>{texts.welcome({ name: you?.name ?? "" })}</h2>
          {you && <SeatNote view={view} seat={you} />}
          <p role="status">{texts.hostStarts}</p>
          <TermsLine view={view} />
          {you && <HandicapNote handicap={you} />}
        </div>
        <RulesOffer lang={you?.lang ?? view.settings.lang} />
      </div>
      <div class="stack">
        <OwnSeat {...props} />
        <div class="table-bar">
          <h3>{texts.seated({ players: view.players.length })}</h3>
          <PanelButton {...props} />
        </div>
        <Names view={view} />
      </div>
    </div>
  );
}

function HostLobby(props: SeatedProps) {
  const { view, dispatch } = props;
  const [texts, terms] = [useTexts("host"), useTerms(view)];
  return (
    <>
      <div class="table-bar">
        <h2>{texts.scanToJoin}</h2>
        <PanelButton {...props} />
      </div>
      <div class="split even host-lobby">
        <div class="card stack">
          <Invite {...props} />
          <InviteLinks {...props} />
        </div>
        <div class="stack">
          <PlayToo {...props} />
          <button
            type="button"
            class="choice"
            aria-haspopup="dialog"
            onClick={() => dispatch({ type: "panel", isOpen: true })}
          >
            <Icon name="sliders" />
            <span>
              <strong>{texts.settings}</strong>
              <small>{terms}</small>
            </span>
          </button>
          <StartRound {...props} />
          <Players {...props} />
          <RulesOffer lang={view.settings.lang} />
        </div>
      </div>
    </>
  );
}
