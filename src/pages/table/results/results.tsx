import { namesOf } from "../../../ui/game/format.ts";
import { Podium } from "../../../ui/game/podium.tsx";
import { RoundHeading } from "../../../ui/game/round-heading.tsx";
import { Standings } from "../../../ui/game/standings.tsx";
import { TonightsWords } from "../../../ui/game/tonights-words.tsx";
import { ShareResult, Winner } from "../../../ui/game/winner.tsx";
import { WordShow } from "../../../ui/game/word-show.tsx";
import { Waiting } from "../../../ui/notice.tsx";
import { OwnCluesContext } from "../../../ui/own-clues.ts";
import { useTexts } from "../../../ui/site.ts";
import { Onwards } from "../host/onwards.tsx";
import { Answers } from "../lesson/answers.tsx";
import { ClassGrid } from "../lesson/class-grid.tsx";
import { cluesOf } from "../lesson/class-results.ts";
import { PanelButton } from "../panel.tsx";
import { PaperList } from "../paper-list.tsx";
import { TogetherProgress } from "../playing/together.tsx";
import type { SeatedProps } from "../props.ts";
import { isHost, membershipOf, youOf } from "../state.ts";
import { RoundLists } from "./round-lists.tsx";
import { roundOf, shownRound, wholeRounds } from "./rounds.ts";

/** The standings and the way on first, and then the lists of the round that is shown. */
export function Results(props: SeatedProps) {
  const { state, view, dispatch } = props;
  const shown = shownRound(state);
  const round = roundOf(state, shown);
  if (state.results.isRevealing) return <Revealing {...props} />;
  return (
    <>
      <div class="table-bar">
        <RoundHeading rounds={view.round} shown={shown} onShow={(round) => dispatch({ type: "show", round })} />
        <PanelButton {...props} />
      </div>
      {round?.goal && <Answers round={round} players={view.players.length} you={youOf(state)?.player} />}
      {round?.goal && isHost(state) && <ClassGrid {...props} round={round} />}
      <div class="split even">
        <Game {...props} />
        <div class="stack">{round ? <RoundLists {...props} round={round} /> : <Waiting />}</div>
      </div>
    </>
  );
}

/** It waits for the "Time is up" cover, which would hide its first words. */
export function Revealing({ state, view, dispatch }: SeatedProps) {
  const end = () => dispatch({ type: "look", changes: { isRevealing: false } });
  if (state.isTimeUp) return null;
  return (
    <OwnCluesContext.Provider value={cluesOf(view)}>
      <WordShow round={view} players={view.players} onDone={end} />
    </OwnCluesContext.Provider>
  );
}

/** The podium once the game is won. Until then, how the round that is shown went. */
export function Outcome({ state, view }: SeatedProps) {
  const shown = shownRound(state);
  const together = roundOf(state, shown)?.together;
  if (view.champions.length > 0) return <Podium game={view} rounds={wholeRounds(state)} you={youOf(state)?.player} />;
  return together ? <TogetherProgress together={together} /> : <Winner game={view} round={shown} />;
}

function Game(props: SeatedProps) {
  const { state, view } = props;
  const texts = useTexts("table");
  const you = youOf(state);
  return (
    <div class="stack">
      <Outcome {...props} />
      <SilentPhones {...props} />
      {isHost(state) && <Onwards {...props} />}
      <Standings game={view} you={you?.player} />
      {!isHost(state) && !view.over && <p class="note muted">{texts.hostGoesOn}</p>}
      <ShareResult game={view} />
      <LateList {...props} />
      {view.over && you && (
        <TonightsWords rounds={wholeRounds(state)} lang={you.lang} earlier={membershipOf(state).tonight} />
      )}
    </div>
  );
}

/** The results do not wait for a phone with no signal. A new game would shut out the words that it still holds. */
export function SilentPhones({ view }: SeatedProps) {
  const texts = useTexts("table");
  const silent = view.players.filter((each) => each.silent);
  return silent.length > 0 ? <p class="notice silent">{texts.silentPhones({ names: namesOf(silent) })}</p> : null;
}

/** For a player whose words the round lacks. */
function LateList(props: SeatedProps) {
  const { state, view } = props;
  const texts = useTexts("table");
  const [you, { paper }] = [youOf(state), membershipOf(state)];
  const hasLateWords = roundOf(state, view.round)?.lists?.some(
    ({ player, late }) => player === you?.player && late.length > 0,
  );
  if (!you || !(paper || (you.count === 0 && !hasLateWords))) return null;
  return (
    <details class="fold" open={paper !== undefined}>
      <summary>{texts.lateList}</summary>
      <div>
        <PaperList {...props} you={you} />
      </div>
    </details>
  );
}
