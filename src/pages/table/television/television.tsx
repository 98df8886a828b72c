import type { TableView } from "../../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { Podium } from "../../../ui/game/podium.tsx";
import { isProvisional } from "../../../ui/game/provisional.ts";
import { useTexts } from "../../../ui/site.ts";
import { Clock } from "../../../ui/timer/clock.tsx";
import { Tray } from "../../../ui/tray/tray.tsx";
import { written } from "../../../ui/word-chips.tsx";
import { Invite } from "../invite.tsx";
import { Answers } from "../lesson/answers.tsx";
import { Clues } from "../lesson/clues.tsx";
import { TogetherProgress } from "../playing/together.tsx";
import type { SeatedProps } from "../props.ts";
import { Outcome, Revealing, SilentPhones } from "../results/results.tsx";
import { wholeRounds } from "../results/rounds.ts";
import { timerOf } from "../state.ts";
import { TermsLine } from "../terms-line.tsx";
import { Ranking, TeamTotals } from "./ranking.tsx";

const MOST_WORDS = 6;
const MOST_AWARDS = 6;

/** For a screen that the whole room sees. It needs no tap, and never scrolls. */
export function Television(props: SeatedProps) {
  const { state, view } = props;
  if (view.phase === "lobby") return <Gathering {...props} />;
  if (view.phase === "playing") return <Round {...props} />;
  if (state.results.isRevealing) {
    return (
      <div class="television one-frame">
        <div>
          <Revealing {...props} />
        </div>
      </div>
    );
  }
  if (view.champions.length > 0) return <Finish {...props} />;
  return view.goal ? <LessonAnswers {...props} /> : <Scores {...props} />;
}

function Gathering(props: SeatedProps) {
  const { view } = props;
  const [texts, host] = [useTexts("table"), useTexts("host")];
  return (
    <div class="television lobby-phase">
      <div>
        <h2>{host.scanToJoin}</h2>
        <Invite {...props} />
      </div>
      <div>
        <h2>{texts.seated({ players: view.players.length })}</h2>
        <Ranking view={view} />
        <TermsLine view={view} />
      </div>
    </div>
  );
}

function Round(props: SeatedProps) {
  const { state, view } = props;
  const texts = useTexts("standings");
  const timer = timerOf(state);
  return (
    <div class="television playing-phase">
      <div>
        <h2>{texts.round({ round: view.round })}</h2>
        <Tray board={view} />
      </div>
      <div>
        {timer && <Clock timer={timer} />}
        {view.together && <TogetherProgress together={view.together} />}
        {view.goal ? <FittedClues view={view} /> : <Ranking view={view} />}
        {view.together && !view.goal && <WordLine words={view.together.finds} />}
        {!view.settings.locked && <Invite {...props} />}
      </div>
    </div>
  );
}

function FittedClues({ view: { goal = [], terms } }: { view: TableView }) {
  const columns = Math.min(5, Math.ceil(Math.sqrt(goal.length * 0.7)));
  const longest = Math.max(...goal.map(({ clue = "" }) => clue.length));
  // A card's height in ems. Smaller type also fits more on a line, so it grows with the root of the clue's length.
  const height = 2.4 + Math.max(1.2, Math.sqrt(longest / 4));
  return (
    <div
      class="clue-frame"
      style={{ "--columns": columns, "--rows": Math.ceil(goal.length / columns), "--card-ems": height }}
    >
      <Clues goal={goal} lang={terms?.lang ?? ""} />
    </div>
  );
}

function Scores(props: SeatedProps) {
  const { view } = props;
  const [texts, reveal] = [useTexts("standings"), useTexts("reveal")];
  return (
    <div class="television results-phase">
      <div>
        <h2>{texts.round({ round: view.round })}</h2>
        <Tray board={view} />
        {Boolean(view.unfound?.length) && <small class="muted">{reveal.nobodyFound}</small>}
        <WordLine words={view.unfound ?? []} />
      </div>
      <div>
        <Outcome {...props} />
        <SilentPhones {...props} />
        <TeamTotals view={view} />
        <Ranking view={view} />
        {!view.settings.locked && <Invite {...props} />}
      </div>
    </div>
  );
}

/** Beside the podium stand the awards. A table with too many for that has its totals there, and its awards on the phones. */
function Finish(props: SeatedProps) {
  const { state, view } = props;
  const hasAwards = view.players.length <= MOST_AWARDS;
  return (
    <div class={hasAwards ? "television one-frame awards-phase" : "television results-phase"}>
      <div>
        <Podium game={view} rounds={hasAwards ? wholeRounds(state) : []} />
      </div>
      {!hasAwards && (
        <div>
          <TeamTotals view={view} />
          <Ranking view={view} />
        </div>
      )}
    </div>
  );
}

function LessonAnswers({ view }: SeatedProps) {
  const [texts, shared] = [useTexts("lesson"), useTexts("standings")];
  return (
    <div class="television one-frame">
      <div>
        <div class="table-bar">
          <h2>{texts.answers}</h2>
          {isProvisional(view) && <small class="muted">{shared.provisional}</small>}
          <TeamTotals view={view} />
        </div>
        <Answers round={view} players={view.players.length} />
      </div>
    </div>
  );
}

function WordLine({ words }: { words: readonly { word: string; spellings?: readonly string[] | undefined }[] }) {
  return (
    <p class="word-line" {...UNTRANSLATED}>
      {words.slice(0, MOST_WORDS).map(written).join(" · ")}
    </p>
  );
}
