import { useLayoutEffect } from "preact/hooks";
import { VIEW_VERSION } from "../../engine/game/table/view.ts";
import { Problem, Waiting } from "../../ui/notice.tsx";
import { useTexts } from "../../ui/site.ts";
import { Joining } from "./joining.tsx";
import { Seated } from "./late-screens.ts";
import type { SeatedProps, TableProps } from "./props.ts";
import { NoServer, Start } from "./start.tsx";
import { membershipOf, youOf } from "./state.ts";

export function TablePageView(props: TableProps) {
  const { state } = props;
  const texts = useTexts("table");
  const { code, view, gone } = state;
  // Each new screen starts at its top.
  useLayoutEffect(() => void scrollTo(0, 0), [code, view?.phase, view?.round, view?.over, youOf(state) === undefined]);
  return (
    <>
      <h1 class={code && !gone ? "unseen" : undefined}>{texts.title}</h1>
      <p class="notice no-script">{texts.needsScript}</p>
      <div class="stack needs-script">{code && !gone ? <AtTable {...props} /> : <Start {...props} />}</div>
    </>
  );
}

function AtTable({ state, dispatch, device }: TableProps) {
  const texts = useTexts("table");
  const { view, isCutOff } = state;
  if (!view || !device) return isCutOff ? <NoServer state={state} /> : <Waiting />;
  if (view.version > VIEW_VERSION) return <Problem message={texts.outdated} onRetry={() => location.reload()} />;
  const props = { state, dispatch, device, view };
  const { hostToken, seat } = membershipOf(state);
  return (
    <>
      {state.isTelevision || hostToken || seat ? <Seated {...props} /> : <Joining {...props} />}
      <Notices {...props} />
    </>
  );
}

/** They lie over the foot of the screen, so that the board never moves under a finger. */
function Notices({ state, dispatch }: SeatedProps) {
  const [texts, page] = [useTexts("table"), useTexts("page")];
  const lostSignal = membershipOf(state).outbox.length > 0 ? texts.wordsWait : texts.reconnecting;
  return (
    <div class="notices" role="status">
      {state.isCutOff && <p class="notice cut-off">{state.cutOffBy ? texts[state.cutOffBy] : lostSignal}</p>}
      {state.problem && (
        <div class="notice bad problem">
          <p>{state.problem}</p>
          <button type="button" onClick={() => dispatch({ type: "answered" })}>
            {page.close}
          </button>
        </div>
      )}
    </div>
  );
}
