import { GameFields } from "../../ui/game/fields.tsx";
import { RulesOffer } from "../../ui/rules-demo/rules-demo.tsx";
import { useTexts } from "../../ui/site.ts";
import { RoundBoard } from "./board.tsx";
import { Endings, Fault, Standings } from "./late.ts";
import type { GameProps } from "./props.ts";
import { SandTimer } from "./sand-timer.tsx";
import { Seats } from "./seats.tsx";
import { isLatestShown, isUnderWay, shownRound } from "./sheet.ts";

/** The screen on which a round is timed and written down. */
export function Writing(props: GameProps) {
  const { state, game, dispatch } = props;
  const texts = useTexts("score");
  const { sheet } = state.kept;
  const { terms } = shownRound(sheet);
  const settings = { ...game.settings, min: undefined, ...terms, time: (sheet.timer.length ?? 0) / 1000 };
  return (
    <div class="split writing">
      <div class="stack">
        <RoundBoard {...props} />
        {isLatestShown(sheet) && <SandTimer {...props} />}
        {sheet.pads.length > 1 ? <Standings game={game} /> : <RulesOffer lang={terms.lang} />}
      </div>
      <div class="stack">
        <Seats {...props} />
        <div role="alert">{state.fault && <Fault {...props} />}</div>
        <button type="button" class="primary big" onClick={() => dispatch({ type: "hand-in", now: Date.now() })}>
          {texts.scoreRound}
        </button>
        <div class="card stack game-settings">
          <GameFields settings={settings} onChange={(changes) => dispatch({ type: "set", changes })} />
        </div>
        {isUnderWay(sheet) && <Endings {...props} />}
      </div>
    </div>
  );
}
