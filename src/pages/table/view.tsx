import { useLayoutEffect } from "preact/hooks";
import { VIEW_VERSION } from "../../engine/game/table/view.ts";
import { Problem, Waiting } from "../../ui/notice.tsx";
import { useTexts } from "../../ui/site.ts";
import { TimeUp } from "../../ui/timer/time-up.tsx";
import { Lobby, NameForm } from "./lobby.tsx";
import { Playing, Results, Television } from "./parts.ts";
import type { SeatedProps, TableProps } from "./props.ts";
import { NoServer, Start } from "./start.tsx";
import { membershipOf, youOf } from "./state.ts";

export function TablePageView(props: TableProps) {
  const { state, dispatch } = props;
  const texts = useTexts("table");
  const { code, view, gone } = state;
  // Each new screen starts at its top.
  useLayoutEffect(() => void scrollTo(0, 0), [code, view?.phase, view?.round, youOf(state) === undefined]);
  return (
    <>
      <h1 class={code && !gone ? "unseen" : undefined}>{texts.title}</h1>
      <p class="notice no-script">{texts.needsScript}</p>
      <div class="stack needs-script">{code && !gone ? <AtTable {...props} /> : <Start {...props} />}</div>
      {state.isTimeUp && <TimeUp onDone={() => dispatch({ type: "time-up", isShown: false })} />}
    </>
  );
}

function AtTable({ state, dispatch, device }: TableProps) {
  const texts = useTexts("table");
  const { view, isCutOff } = state;
  if (!view || !device) return isCutOff ? <NoServer /> : <Waiting />;
  if (view.version > VIEW_VERSION) return <Problem message={texts.outdated} onRetry={() => location.reload()} />;
  const props = { state, dispatch, device, view };
  return (
    <>
      {state.isTelevision ? <Television {...props} /> : <Screen {...props} />}
      <Notices {...props} />
    </>
  );
}

function Screen(props: SeatedProps) {
  const { state, view } = props;
  const { hostToken, seat } = membershipOf(state);
  if (!hostToken && !seat) return <Joining {...props} />;
  if (view.phase === "lobby") return <Lobby {...props} />;
  return view.phase === "playing" ? <Playing key={view.round} {...props} /> : <Results {...props} />;
}

function Joining({ state, view, device }: SeatedProps) {
  const texts = useTexts("table");
  return (
    <div class="stack narrow-screen">
      <h2>{texts.joinTitle}</h2>
      {state.wasRemoved && <p class="notice">{texts.removed}</p>}
      {view.settings.locked ? (
        <p class="notice">{texts.isLocked}</p>
      ) : (
        <NameForm label={texts.yourName} action={texts.join} isFirst onName={device.join} />
      )}
      <p class="muted">{texts.seated({ players: view.players.length })}</p>
      <a class="button quiet" href="?tv=1">
        {texts.television}
      </a>
    </div>
  );
}

/** They lie over the foot of the screen, so that the board never moves under a finger. */
function Notices({ state, dispatch, device }: SeatedProps) {
  const [texts, shared, page] = [useTexts("table"), useTexts("standings"), useTexts("page")];
  const hasUnsent = membershipOf(state).outbox.length > 0;
  return (
    <>
      {!device.isKept && <p class="notice">{shared.notSaved}</p>}
      <div class="notices" role="status">
        {state.isCutOff && <p class="notice cut-off">{hasUnsent ? texts.wordsWait : texts.reconnecting}</p>}
        {state.problem && (
          <div class="notice bad problem">
            <p>{state.problem}</p>
            <button type="button" onClick={() => dispatch({ type: "answered" })}>
              {page.close}
            </button>
          </div>
        )}
      </div>
    </>
  );
}
