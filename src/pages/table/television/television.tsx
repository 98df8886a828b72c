import { classNames } from "../../../ui/class-names.ts";
import { Standings } from "../../../ui/game/standings.tsx";
import { Winner } from "../../../ui/game/winner.tsx";
import { useTexts } from "../../../ui/site.ts";
import { Clock } from "../../../ui/timer/clock.tsx";
import { Tray } from "../../../ui/tray/tray.tsx";
import { Invite } from "../invite.tsx";
import { Names, TermsLine } from "../lobby.tsx";
import type { SeatedProps } from "../props.ts";
import { timerOf } from "../state.ts";

/** For a screen that the whole room sees. It has nothing to tap. */
export function Television(props: SeatedProps) {
  const { state, view } = props;
  const [texts, shared, host, reveal] = [
    useTexts("table"),
    useTexts("standings"),
    useTexts("host"),
    useTexts("reveal"),
  ];
  const timer = timerOf(state);
  const isLobby = view.phase === "lobby";
  const unfound = view.unfound?.slice(0, 6).map(({ word, spellings }) => spellings?.[0] ?? word) ?? [];
  return (
    <div class={classNames("television", `${view.phase}-phase`, view.players.length > 8 && "crowded")}>
      <div class="stack">
        <h2>{isLobby ? host.scanToJoin : shared.round({ round: view.round })}</h2>
        {isLobby ? <Invite {...props} /> : <Tray board={view} />}
        {unfound.length > 0 && (
          <p>
            <small class="muted">{reveal.nobodyFound}</small>
            {unfound.join(" · ")}
          </p>
        )}
      </div>
      <div class="stack">
        {timer && <Clock timer={timer} />}
        {isLobby && <h2>{texts.seated({ players: view.players.length })}</h2>}
        {view.phase === "results" ? (
          <Winner game={view} round={view.round} />
        ) : (
          <Names players={view.players} counts={!isLobby} />
        )}
        <Standings game={view} />
        {isLobby ? <TermsLine view={view} /> : !view.settings.locked && <Invite {...props} />}
      </div>
    </div>
  );
}
