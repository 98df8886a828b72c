import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { scoreOf } from "../../engine/game/round.ts";
import { liveRound } from "../../engine/game/solo/game.ts";
import { shareOf, soughtWords } from "../../engine/game/solo/progress.ts";
import { MAX_WORD_LETTERS } from "../../engine/limits.ts";
import { AS_TYPED, UNTRANSLATED } from "../../ui/attributes.ts";
import { Icon } from "../../ui/icon.tsx";
import { useTexts } from "../../ui/site.ts";
import { Clock } from "../../ui/timer/clock.tsx";
import { useTimeLeft } from "../../ui/timer/use-time-left.ts";
import { Translation } from "../../ui/translation.tsx";
import { SwipeTray } from "../../ui/tray/swipe-tray.tsx";
import { written } from "../../ui/word-chips.tsx";
import { Finds } from "./finds.tsx";
import type { GameProps, Reply } from "./state.ts";
import { signed, withMinus } from "./terms.ts";
import { useFitAboveKeyboard } from "./use-fit-above-keyboard.ts";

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
        <div id="field">{isPaused ? <Paused {...props} /> : <Field {...props} />}</div>
        <WordLine {...props} isPaused={isPaused} />
        {!isPaused && <Finds {...props} />}
      </div>
    </div>
  );
}

function Meters({ game, referee, dispatch, isPaused }: GameProps & { isPaused: boolean }) {
  const [texts, timerTexts] = [useTexts("round"), useTexts("timer")];
  const playTexts = useTexts("play");
  const round = liveRound(game);
  const { found, of } = shareOf(soughtWords(referee, round), round);
  const isTimeUp = useTimeLeft(round.timer) <= 0;
  useLayoutEffect(() => void (isTimeUp && dispatch({ type: "tick" })), [isTimeUp]);
  return (
    <div class="meters">
      {round.timer.length === null ? (
        <button type="button" onClick={() => dispatch({ type: "finish" })}>
          {texts.finishShort}
        </button>
      ) : (
        <Clock timer={round.timer} />
      )}
      <p class="meter">
        <small>{playTexts.words}</small> <b id="progress">{playTexts.share({ found, of })}</b>
      </p>
      <p class="meter">
        <small>{texts.score}</small> <b id="score">{withMinus(scoreOf(game.round))}</b>
      </p>
      <button
        type="button"
        class="icon"
        aria-label={timerTexts.pause}
        disabled={isPaused}
        onClick={() => dispatch({ type: "pause" })}
      >
        <Icon name="pause" />
      </button>
    </div>
  );
}

function moodOf(reply: Reply | undefined) {
  if (!reply) return undefined;
  const outcome = "ruling" in reply ? reply.ruling.outcome : "rejected";
  return ({ accepted: "good", rejected: "bad", "already-found": undefined } as const)[outcome];
}

/** Above the board, where no hand covers it: the word so far, or else the answer to the last one. */
function Banner({ state: { spelling, reply }, game, isKept }: GameProps & { isKept: boolean }) {
  const texts = useTexts("round");
  const playTexts = useTexts("play");
  const welcome = !isKept ? texts.notSaved : game.overtime ? texts.overtime : playTexts.howToPlay;
  return (
    <div class="banner">
      <p id="reply" class={moodOf(reply)} role="status">
        {reply ? <ReplyText reply={reply} lang={game.lang} isScored={!game.overtime} /> : welcome}
      </p>
      {spelling.text !== "" && (
        <p id="spelled" aria-hidden="true" {...UNTRANSLATED}>
          {spelling.text}
        </p>
      )}
    </div>
  );
}

function ReplyText({ reply, lang, isScored }: { reply: Reply; lang: string; isScored: boolean }) {
  const [texts, engine] = [useTexts("round"), useTexts("engine")];
  if ("refusal" in reply) return <>{reply.refusal.explain(engine)}</>;
  const { outcome, points, verdict } = reply.ruling;
  if (outcome === "already-found") return <>{texts.alreadyFound({ word: written(verdict) })}</>;
  const mark = isScored && points !== 0 ? signed(points) : verdict.valid ? "✓" : "✕";
  return (
    <>
      <b>{mark}</b> <span>{verdict.valid ? written(verdict) : verdict.message}</span>{" "}
      {verdict.valid && <Translation word={verdict.word} spellings={verdict.spellings} lang={lang} />}
    </>
  );
}

function Field({ state: { spelling, reply }, game, dispatch }: GameProps) {
  const { board, clue } = liveRound(game);
  const echoed = spelling.text === "" && reply && "echo" in reply && reply.echo.length > 0 ? reply : undefined;
  useEffect(() => {
    if (!echoed) return;
    const fading = setTimeout(dispatch, ECHO_MS, { type: "fade-echo" });
    return () => clearTimeout(fading);
  }, [echoed]);
  return (
    <SwipeTray
      board={board}
      path={echoed?.echo ?? spelling.path}
      isPathDone={echoed !== undefined}
      word={echoed?.ruling.verdict.word ?? spelling.text}
      lit={clue?.path.slice(0, clue.shown)}
      mood={moodOf(echoed)}
      onTap={(cell) => dispatch({ type: "tap", cell })}
      onSwipe={(path) => dispatch({ type: "trace", path })}
      onSwiped={(path) => dispatch(path.length > 1 ? { type: "enter" } : { type: "trace", path: [] })}
    />
  );
}

function Paused({ dispatch }: GameProps) {
  const [texts, timer] = [useTexts("round"), useTexts("timer")];
  const resume = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => resume.current?.focus(), []);
  return (
    <div class="paused card stack">
      <h2>{texts.paused}</h2>
      <button ref={resume} type="button" class="primary" onClick={() => dispatch({ type: "resume" })}>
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

function WordLine({ state: { spelling }, dispatch, isPaused }: GameProps & { isPaused: boolean }) {
  const [texts, shared] = [useTexts("round"), useTexts("page")];
  const field = useRef<HTMLInputElement>(null);
  // Typing reaches the word wherever the focus is, and so does Enter unless a button wants it.
  useLayoutEffect(() => {
    function onKey({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
      if (ctrlKey || metaKey) return;
      if (key === "Escape") dispatch({ type: "trace", path: [] });
      else if (/^(\p{L}|Backspace|Dead)$/u.test(key)) field.current?.focus();
      else if (key === "Enter" && !(target instanceof HTMLButtonElement) && target !== field.current)
        dispatch({ type: "enter" });
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <form
      class="word-line"
      inert={isPaused}
      onSubmit={(event) => {
        event.preventDefault();
        dispatch({ type: "enter" });
      }}
      // The buttons beside the word leave the keyboard as it is.
      onMouseDown={(event) => event.target !== field.current && event.preventDefault()}
    >
      <button
        type="button"
        class="icon"
        aria-label={shared.hint}
        title={shared.hint}
        onClick={() => dispatch({ type: "hint" })}
      >
        <Icon name="bulb" />
      </button>
      <input
        ref={field}
        id="word"
        value={spelling.text}
        aria-label={shared.word}
        placeholder={shared.wordExample}
        maxLength={MAX_WORD_LETTERS}
        enterKeyHint="send"
        onInput={({ currentTarget }) => dispatch({ type: "type", text: currentTarget.value })}
        {...AS_TYPED}
        {...UNTRANSLATED}
      />
      <button type="submit" class="icon primary" aria-label={texts.enter}>
        <Icon name="check" />
      </button>
    </form>
  );
}
