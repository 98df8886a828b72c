import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { liveRound } from "../../../engine/game/solo/game.ts";
import { useSite, useTexts } from "../../../ui/site.ts";
import { SwipeTray } from "../../../ui/tray/swipe-tray.tsx";
import type { GameProps } from "../state.ts";
import { Banner, moodOf } from "./banner.tsx";
import { Finds } from "./finds.tsx";
import { Meters } from "./meters.tsx";
import { useFitAboveKeyboard } from "./use-fit-above-keyboard.ts";
import { WordLine } from "./word-line.tsx";

const ECHO_MS = 600;

export function RoundView(props: GameProps & { isKept: boolean }) {
  const { board, timer } = liveRound(props.game);
  const screen = useFitAboveKeyboard();
  const isPaused = timer.since === null;
  return (
    <div id="round" ref={screen}>
      <div class="round" style={{ "--shape": board.columns / board.rows }}>
        <Meters {...props} isPaused={isPaused} />
        <Banner {...props} />
        {isPaused ? <Paused {...props} /> : <Field key={props.game.startedAt} {...props} />}
        <WordLine {...props} isPaused={isPaused} />
        {!isPaused && <Finds {...props} />}
      </div>
    </div>
  );
}

function Field({ state: { spelling, reply }, game, dispatch }: GameProps) {
  const { board, clue } = liveRound(game);
  const language = useSite().dictionaries[game.lang]?.language;
  const field = useRef<HTMLDivElement>(null);
  // The round starts on the board, whose description has a screen reader say its rows. The arrow keys lead into it.
  useLayoutEffect(() => {
    const tray = field.current?.querySelector<HTMLElement>(".tray");
    tray?.setAttribute("tabindex", "-1");
    tray?.focus({ preventScroll: true });
  }, []);
  const echoed = spelling.text === "" && reply && "echo" in reply && reply.echo.length > 0 ? reply : undefined;
  useEffect(() => {
    if (!echoed) return;
    const fading = setTimeout(dispatch, ECHO_MS, { type: "fade-echo" });
    return () => clearTimeout(fading);
  }, [echoed]);
  return (
    <div id="field" ref={field}>
      <SwipeTray
        board={board}
        lang={language?.code}
        path={echoed?.echo ?? spelling.path}
        isPathDone={echoed !== undefined}
        word={echoed?.ruling.verdict.word ?? spelling.text}
        lit={clue?.path.slice(0, clue.shown)}
        mood={moodOf(echoed)}
        onTap={(cell) => dispatch({ type: "tap", cell })}
        onSwipe={(path) => dispatch({ type: "trace", path })}
        onSwiped={(path) => dispatch(path.length > 1 ? { type: "enter" } : { type: "trace", path: [] })}
      />
    </div>
  );
}

function Paused({ dispatch }: GameProps) {
  const [texts, timer] = [useTexts("round"), useTexts("timer")];
  const resume = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => resume.current?.focus(), []);
  return (
    <div class="paused card stack">
      <h2>{texts.paused}</h2>
      <button ref={resume} type="button" class="primary big" onClick={() => dispatch({ type: "resume" })}>
        {timer.resume}
      </button>
      <button type="button" onClick={() => dispatch({ type: "finish" })}>
        {texts.finish}
      </button>
      <button type="button" class="quiet" onClick={() => dispatch({ type: "to-lobby" })}>
        {texts.later}
      </button>
    </div>
  );
}
