import { roundView } from "../../engine/game/table/view.ts";
import { Download } from "../../ui/download.tsx";
import { Reveal } from "../../ui/game/reveal.tsx";
import { Standings } from "../../ui/game/standings.tsx";
import { ShareResult, Winner } from "../../ui/game/winner.tsx";
import { Problem, Waiting } from "../../ui/notice.tsx";
import { Switch } from "../../ui/options.tsx";
import { useTexts } from "../../ui/site.ts";
import type { GameProps } from "./props.ts";
import { shownRound } from "./sheet.ts";

/** The totals first, and then the round that is shown. */
export function Results(props: GameProps) {
  const { state, game } = props;
  return (
    <div class="stack columns">
      <div class="stack">
        <Winner game={game} round={state.kept.sheet.shown} />
        <Standings game={game} />
        <Onwards {...props} />
      </div>
      <Round {...props} />
    </div>
  );
}

function Onwards({ state, game, dispatch }: GameProps) {
  const [texts, shared] = [useTexts("score"), useTexts("standings")];
  const { sheet } = state.kept;
  const isOpen = game.phase === "playing";
  const next = () => dispatch(isOpen ? { type: "show", round: sheet.pads.length } : { type: "nextRound" });
  return (
    <div class="pair">
      <button type="button" onClick={() => dispatch({ type: "correct" })}>
        {texts.editWords}
      </button>
      <ShareResult game={game} />
      {game.champions.length === 0 && (
        <button type="button" class="primary" onClick={next}>
          {isOpen ? shared.round({ round: sheet.pads.length }) : shared.nextRound}
        </button>
      )}
    </div>
  );
}

function Round({ state, game, device, dispatch }: GameProps) {
  const texts = useTexts("standings");
  const { sheet } = state.kept;
  const { board, terms } = shownRound(sheet);
  const verdict = device?.verdict;
  if (!board) return null;
  if (verdict && "problem" in verdict) return <Problem message={verdict.problem} onRetry={device?.retry} />;
  if (!verdict) {
    return (
      <div class="stack">
        <Waiting />
        <Download lang={terms.lang} />
      </div>
    );
  }
  return (
    <div class="stack">
      <Reveal
        round={{ ...roundView(sheet.table, sheet.shown), ...verdict }}
        players={game.players}
        onAllow={(word, isAllowed) => dispatch({ type: "allow", word, isAllowed })}
      />
      <Switch
        name="strike"
        label={texts.strike}
        isOn={terms.strike}
        onChange={(strike) => dispatch({ type: "set", changes: { strike } })}
      />
    </div>
  );
}
