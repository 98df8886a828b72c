import { useLayoutEffect, useRef } from "preact/hooks";
import { gameView } from "../../engine/game/table/view.ts";
import { classNames } from "../../ui/class-names.ts";
import { RoundHeading } from "../../ui/game/round-heading.tsx";
import { useTexts } from "../../ui/site.ts";
import { LinkQuestion, Results, TimeUp } from "./late.ts";
import type { ScoreProps } from "./props.ts";
import { isWriting } from "./sheet.ts";
import { Writing } from "./writing.tsx";

export function ScoreView(props: ScoreProps) {
  const { state, dispatch, device } = props;
  const [texts, shared] = [useTexts("score"), useTexts("standings")];
  const { sheet, undo } = state.kept;
  const view = gameView(sheet.table);
  const players = view.players.map((each, place) => ({
    ...each,
    name: each.name.trim() || texts.player({ place: place + 1 }),
  }));
  const game = { ...view, players };
  const writes = isWriting(sheet);
  const top = useTopOnChange(
    `${game.game} ${sheet.pads.length} ${writes} ${sheet.table.isFinished} ${state.isShowingWords === true}`,
  );
  return (
    <>
      <h1 class="unseen">{texts.title}</h1>
      <p class="notice no-script">{texts.needsScript}</p>
      <div ref={top} class="stack needs-script">
        {device?.isKept === false && <p class="notice">{shared.notSaved}</p>}
        <div class={classNames("sheet-head", undo !== null && "undoable")}>
          <RoundHeading
            rounds={sheet.pads.length}
            shown={sheet.shown}
            onShow={(round) => dispatch({ type: "show", round })}
          />
          {undo && (
            <button type="button" onClick={() => dispatch({ type: "undo" })}>
              {texts.undo}
            </button>
          )}
        </div>
        {writes ? <Writing {...props} game={game} /> : <Results {...props} game={game} />}
      </div>
      {state.link && <LinkQuestion {...props} link={state.link} />}
      {state.isTimeUp && <TimeUp waits onDone={() => dispatch({ type: "time-up", isShown: false })} />}
    </>
  );
}

/** A new screen starts at its top, with the focus on its heading. Any later, it would take the focus from a field. */
function useTopOnChange(screen: string) {
  const top = useRef<HTMLDivElement>(null);
  const shown = useRef(screen);
  useLayoutEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    top.current?.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);
  return top;
}
