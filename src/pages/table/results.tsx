import type { RoundView } from "../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { Reveal } from "../../ui/game/reveal.tsx";
import { RoundHeading } from "../../ui/game/round-heading.tsx";
import { Standings } from "../../ui/game/standings.tsx";
import { ShareResult, Winner } from "../../ui/game/winner.tsx";
import { Problem, Waiting } from "../../ui/notice.tsx";
import { useTexts } from "../../ui/site.ts";
import { PaperSwitch } from "./lobby.tsx";
import { PaperList } from "./paper-list.tsx";
import { HostList, HostOnwards, HostTools } from "./parts.ts";
import type { SeatedProps } from "./props.ts";
import { membershipOf, youOf } from "./state.ts";

/** The standings first, and then the round that is shown. */
export function Results(props: SeatedProps) {
  const { state, view, dispatch } = props;
  const texts = useTexts("table");
  const [you, own] = [youOf(state), membershipOf(state)];
  const shown = state.past?.round ?? view.round;
  const round = state.past ? state.past.view : view;
  const isListMissing =
    you?.count === 0 && !view.lists?.some(({ player, late }) => player === you.player && late.length > 0);
  return (
    <div class="stack columns">
      <div class="stack">
        <Winner game={view} round={shown} />
        <Standings game={view} you={you?.player} />
        <ShareResult game={view} />
        {own.hostToken ? (
          <HostOnwards {...props} />
        ) : (
          view.champions.length === 0 && <p class="note muted">{texts.hostGoesOn}</p>
        )}
        {you && (isListMissing || own.paper) && (
          <details class="fold" open={own.paper !== undefined}>
            <summary>{texts.lateList}</summary>
            <div>
              <PaperList {...props} />
            </div>
          </details>
        )}
      </div>
      <div class="stack">
        <RoundHeading rounds={view.round} shown={shown} onShow={(round) => dispatch({ type: "show", round })} />
        {round ? <Round {...props} round={round} /> : <Waiting />}
        <PaperSwitch {...props} />
        {own.hostToken && <HostTools {...props} round={round} />}
      </div>
    </div>
  );
}

function Round(props: SeatedProps & { round: RoundView }) {
  const { state, view, round, device } = props;
  const texts = useTexts("table");
  const isHost = membershipOf(state).hostToken !== undefined;
  const allow = (word: string, isAllowed: boolean) =>
    device.ask(`/rounds/${round.round}`, { [isAllowed ? "accept" : "reject"]: [word] });
  return (
    <>
      {round.problem && <Problem message={round.problem} onRetry={() => location.reload()} />}
      <Reveal
        round={round}
        players={view.players}
        you={youOf(state)?.player}
        onAllow={isHost ? allow : undefined}
        more={(list, words, name) => (
          <>
            {list.late.length > 0 && (
              <div class="late">
                <h3>{texts.cameLate}</h3>
                <p {...UNTRANSLATED}>{list.late.join(", ")}</p>
              </div>
            )}
            {isHost && <HostList {...props} list={list} words={words} name={name} />}
          </>
        )}
      />
    </>
  );
}
