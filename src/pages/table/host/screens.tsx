// What the host has on each screen.
import { useState } from "preact/hooks";
import type { Settings } from "../../../engine/game/table/table.ts";
import type { RoundView } from "../../../engine/game/table/view.ts";
import { ShareDialog } from "../../../ui/dialogs.ts";
import { Confirm } from "../../../ui/game/confirm.tsx";
import { GameFields } from "../../../ui/game/fields.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { LanguageMenu, Switch } from "../../../ui/options.tsx";
import { useTexts } from "../../../ui/site.ts";
import { Invite } from "../invite.tsx";
import { NameForm, PaperSwitch } from "../lobby.tsx";
import type { SeatedProps } from "../props.ts";
import { membershipOf } from "../state.ts";
import { BoardDialog, StartRound } from "./boards.tsx";
import { AwaitedList } from "./lists.tsx";
import { Players } from "./players.tsx";

export function HostLobby(props: SeatedProps) {
  const texts = useTexts("host");
  return (
    <div class="stack columns">
      <div class="stack">
        <h2 class="note">{texts.scanToJoin}</h2>
        <Invite {...props} />
        <Links {...props} />
      </div>
      <div class="stack">
        <PlayToo {...props} />
        <StartRound {...props} />
        <Players {...props} />
        <PaperSwitch {...props} />
        <TableSettings {...props} />
      </div>
    </div>
  );
}

export function HostPlaying(props: SeatedProps & { isUp: boolean }) {
  const { state, view, device, isUp } = props;
  const texts = useTexts("host");
  const [isAsking, setAsking] = useState(false);
  const { round, players } = view;
  const awaited = players.filter(({ player, awaited }) => awaited && player !== membershipOf(state).seat?.player);
  return (
    <>
      {isUp && awaited.map((player) => <AwaitedList key={player.player} {...props} player={player} />)}
      {(!isUp || players.some((each) => each.awaited)) && (
        <button type="button" onClick={() => setAsking(true)}>
          {isUp ? texts.showResults : texts.endRound}
        </button>
      )}
      {isAsking && (
        <Confirm
          question={isUp ? texts.showResults : texts.endRound}
          detail={isUp ? texts.listsComeLate : texts.endsForAll}
          yes={isUp ? texts.showResults : texts.endRound}
          onYes={() => device.ask("/end", { round, wait: !isUp })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Below the standings: the way on, and late words that wait in another round than the one shown. */
export function HostOnwards(props: SeatedProps) {
  const { state, view, dispatch } = props;
  const texts = useTexts("host");
  return (
    <>
      {view.champions.length > 0 ? <NewGame {...props} look="primary" /> : <StartRound {...props} />}
      {view.lateRounds.map((round) => (
        <div key={round} class="notice problem">
          <p>{texts.lateIn({ round })}</p>
          {round !== (state.past?.round ?? view.round) && (
            <button type="button" onClick={() => dispatch({ type: "show", round })}>
              {texts.look}
            </button>
          )}
        </div>
      ))}
    </>
  );
}

export function HostTools(props: SeatedProps & { round: RoundView | undefined }) {
  const { view, device, round } = props;
  const [texts, shared] = [useTexts("host"), useTexts("standings")];
  const [isCorrecting, setCorrecting] = useState(false);
  return (
    <>
      {round && (
        <button type="button" onClick={() => setCorrecting(true)}>
          {texts.correctBoard}
        </button>
      )}
      {round && isCorrecting && (
        <BoardDialog
          {...props}
          title={texts.correctBoard}
          action={texts.save}
          board={round}
          path={`/rounds/${round.round}`}
          onClose={() => setCorrecting(false)}
        />
      )}
      <details class="fold">
        <summary>{texts.playersAndCode}</summary>
        <div class="stack">
          <Invite {...props} />
          <Links {...props} />
          <PlayToo {...props} />
          <Players {...props} />
        </div>
      </details>
      <TableSettings {...props} />
      {view.champions.length === 0 && (
        <div class="pair">
          <button
            type="button"
            class="quiet"
            onClick={() => device.ask("/settings", { rounds: view.round, target: 0 })}
          >
            {shared.endGame}
          </button>
          <NewGame {...props} look="quiet" />
        </div>
      )}
    </>
  );
}

function NewGame({ view, device, look }: SeatedProps & { look: "primary" | "quiet" }) {
  const texts = useTexts("standings");
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={look} onClick={() => setAsking(true)}>
        {texts.newGame}
      </button>
      {isAsking && (
        <Confirm
          question={texts.askNewGame}
          detail={texts.newGameClears}
          yes={texts.newGame}
          onYes={() => device.ask("/games", { game: view.game + 1 })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function PlayToo({ state, device }: SeatedProps) {
  const [texts, { join }] = [useTexts("host"), useTexts("table")];
  return membershipOf(state).seat ? null : <NameForm label={texts.playToo} action={join} onName={device.join} />;
}

function Links({ view: { code } }: SeatedProps) {
  const [texts, table, page] = [useTexts("host"), useTexts("table"), useTexts("page")];
  const [isSharing, setSharing] = useState(false);
  return (
    <div class="pair">
      <button type="button" class="quiet" onClick={() => setSharing(true)}>
        <Icon name="share" />
        {page.share}
      </button>
      <a class="button quiet" href={`/table/${code}?tv=1`} target="_blank" rel="noreferrer">
        {table.television}
      </a>
      {isSharing && (
        <ShareDialog address={`/table/${code}`} title={texts.scanToJoin} onClose={() => setSharing(false)} />
      )}
    </div>
  );
}

function TableSettings({ view: { settings }, device }: SeatedProps) {
  const texts = useTexts("host");
  // The table takes `rules` without `min` to mean that rule set's own shortest word, so the two go together.
  const change = (changes: Partial<Settings>) =>
    device.ask(
      "/settings",
      "rules" in changes || "min" in changes ? { rules: settings.rules, min: settings.min, ...changes } : changes,
    );
  return (
    <>
      <Switch name="locked" label={texts.lock} isOn={settings.locked} onChange={(locked) => change({ locked })} />
      <LanguageMenu lang={settings.lang} onChange={(lang) => change({ lang })} />
      <GameFields settings={settings} endless onChange={change} />
    </>
  );
}
