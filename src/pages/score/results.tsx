import { languagesOf, needsScoring } from "../../engine/game/table/table.ts";
import { type RoundView, roundView } from "../../engine/game/table/view.ts";
import { Download } from "../../ui/download.tsx";
import { NewGameButton } from "../../ui/game/endings.tsx";
import { Podium } from "../../ui/game/podium.tsx";
import { Reveal } from "../../ui/game/reveal.tsx";
import { Standings } from "../../ui/game/standings.tsx";
import { TonightsWords } from "../../ui/game/tonights-words.tsx";
import { ShareResult, Winner } from "../../ui/game/winner.tsx";
import { WordShow } from "../../ui/game/word-show.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Problem, Waiting } from "../../ui/notice.tsx";
import { Switch } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { Endings } from "./endings.tsx";
import type { GameProps } from "./props.ts";
import { shownRound } from "./sheet.ts";

/** A round's best words if it has just been scored. Then the totals or the podium, and the round that is shown. */
export function Results(props: GameProps) {
  const { state, game, device, dispatch } = props;
  const { reader } = useSite();
  const { table, shown } = state.kept.sheet;
  const rounds = table.rounds.map((each, index): RoundView => {
    const verdict = game.over || index + 1 === shown ? device?.verdictOn(each) : undefined;
    return { ...roundView(table, index + 1), ...verdict };
  });
  const round = rounds[shown - 1] as RoundView;
  // Until then only points that were entered as a number are known, and they would pass for the best.
  const isScored = !needsScoring(shownRound(state.kept.sheet));
  if (state.isShowingWords && round.sheet) {
    return <WordShow round={round} players={game.players} onDone={() => dispatch({ type: "words-shown" })} />;
  }
  return (
    <div class="split">
      <div class="stack">
        {game.over && <Podium game={game} rounds={rounds} />}
        {game.over ? <Onwards {...props} /> : isScored && <Winner game={game} round={shown} />}
        <Standings game={game} />
        {game.over ? <TonightsWords rounds={rounds} lang={reader} /> : <Onwards {...props} />}
      </div>
      <div class="stack">
        <Round {...props} round={round} />
        {game.over ? <CorrectButton {...props} /> : <Endings {...props} />}
      </div>
    </div>
  );
}

function Onwards(props: GameProps) {
  const { state, game, dispatch } = props;
  const texts = useTexts("standings");
  const latest = state.kept.sheet.pads.length;
  const isOpen = game.phase === "playing";
  if (game.over) {
    return (
      <div class="pair">
        <ShareResult game={game} />
        <NewGameButton isPrimary onNewGame={() => dispatch({ type: "new-game" })} />
      </div>
    );
  }
  return (
    <div class="pair">
      <CorrectButton {...props} />
      <button
        type="button"
        class="primary"
        onClick={() => dispatch(isOpen ? { type: "show", round: latest } : { type: "next-round" })}
      >
        {isOpen ? texts.round({ round: latest }) : texts.nextRound}
      </button>
    </div>
  );
}

function CorrectButton({ dispatch }: GameProps) {
  return (
    <button type="button" onClick={() => dispatch({ type: "correct" })}>
      <Icon name="edit" />
      {useTexts("score").editWords}
    </button>
  );
}

function Round({ state, game, device, dispatch, round }: GameProps & { round: RoundView }) {
  const texts = useTexts("standings");
  const { board, terms, lists } = shownRound(state.kept.sheet);
  if (!board) return null;
  if (round.problem) return <Problem message={round.problem} onRetry={device?.retry} />;
  if (!round.sheet) {
    return (
      <>
        <Waiting />
        {languagesOf(terms, lists).map((lang) => (
          <Download key={lang} lang={lang} />
        ))}
      </>
    );
  }
  return (
    <>
      <Reveal
        round={round}
        players={game.players}
        onAllow={(word, isAllowed) => dispatch({ type: "allow", word, isAllowed })}
      />
      <Switch
        name="strike"
        label={texts.strike}
        isOn={terms.strike}
        onChange={(strike) => dispatch({ type: "set", changes: { strike } })}
      />
    </>
  );
}
