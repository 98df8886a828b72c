import type { Timer } from "../../../engine/game/timer.ts";
import { classNames } from "../../../ui/class-names.ts";
import { namesOf } from "../../../ui/game/format.ts";
import { useTexts } from "../../../ui/site.ts";
import { Clock } from "../../../ui/timer/clock.tsx";
import { useTimeLeft } from "../../../ui/timer/use-time-left.ts";
import { Tray } from "../../../ui/tray/tray.tsx";
import { AwaitedLists, EndRound } from "../host/ending-round.tsx";
import { Clues } from "../lesson/clues.tsx";
import { ownGoal, ownWords } from "../membership.ts";
import { Names } from "../names.tsx";
import { AlphabetNote } from "../own-seat.tsx";
import { PanelButton } from "../panel.tsx";
import { PaperList } from "../paper-list.tsx";
import type { SeatedProps } from "../props.ts";
import { isHost, membershipOf, timerOf, youOf } from "../state.ts";
import { OwnWords } from "./own-words.tsx";
import { TableFinds, TogetherProgress } from "./together.tsx";
import { WordEntry } from "./word-entry.tsx";

/** At a larger table a player finds the others in the panel. */
const MOST_NAMES = 10;

export function Playing(props: SeatedProps) {
  const { state, view } = props;
  const [texts, shared] = [useTexts("table"), useTexts("standings")];
  const timer = timerOf(state) as Timer;
  const isUp = useTimeLeft(timer) <= 0;
  const [you, own] = [youOf(state), membershipOf(state)];
  const [words, goal] = [ownWords(own, view), ownGoal(own, view)];
  const plays = you !== undefined && !you.paper && !isUp;
  const { lang } = view.terms ?? view.settings;
  const awaited = view.players.filter((each) => each.awaited);
  return (
    <div class={classNames("playing", !you && "watching")}>
      <Clock timer={timer}>
        <h2 class="muted">{shared.round({ round: view.round })}</h2>
        <PanelButton {...props} />
      </Clock>
      {plays ? <WordEntry {...props} you={you} words={words} /> : <Tray board={view} lang={lang} />}
      <div class="stack aside">
        {!isUp && <AlphabetNote {...props} />}
        {view.together && <TogetherProgress together={view.together} />}
        {goal && <Clues goal={goal} lang={lang} />}
        {you?.awaited && (isUp || timer.length === null || own.paper) && <PaperList {...props} you={you} />}
        {you?.awaited && !isUp && <p class="note">{texts.writeOnPaper}</p>}
        {isUp && (
          <p class="note" role="status">
            {awaited.length > 0 ? texts.waitingFor({ names: namesOf(awaited) }) : texts.resultsCome}
          </p>
        )}
        {you && words.length > 0 && <OwnWords {...props} you={you} words={words} canRemove={plays} />}
        {view.together && <TableFinds {...props} />}
        {isHost(state) && (isUp ? awaited.length > 0 && <AwaitedLists {...props} /> : <EndRound {...props} />)}
        {(!you || view.players.length <= MOST_NAMES) && <Names view={view} />}
      </div>
    </div>
  );
}
