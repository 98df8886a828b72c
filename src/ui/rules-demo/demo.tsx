import { useEffect, useState } from "preact/hooks";
import { formatTile } from "../../engine/board/board.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { classNames } from "../class-names.ts";
import { Dialog } from "../dialog/dialog.tsx";
import { Icon } from "../icon.tsx";
import { useSite, useTexts } from "../site.ts";
import { tap } from "../tray/swipe.ts";
import { SwipeTray } from "../tray/swipe-tray.tsx";
import { Tray } from "../tray/tray.tsx";
import { type Frame, type Lesson, lessonIn } from "./lesson.ts";

export function RulesDialog({ lang, onClose }: { lang: string; onClose(): void }) {
  const [texts, { reader }] = [useTexts("page"), useSite()];
  return (
    <Dialog title={texts.howToPlay} onClose={onClose}>
      <RulesDemo lesson={lessonIn(lang, reader)} />
    </Dialog>
  );
}

/** A finger traces a word, a diagonal and a refused repeat, and then the player tries. Sentences are for screen readers. */
function RulesDemo({ lesson }: { lesson: Lesson }) {
  const texts = useTexts("page");
  const [step, setStep] = useState(0);
  const [isSolved, setSolved] = useState(false);
  const frame = lesson.frames[step];
  useEffect(() => {
    if (!frame) return;
    const next = setTimeout(() => setStep(step + 1), frame.milliseconds);
    return () => clearTimeout(next);
  }, [step]);
  return (
    <div class="rules-demo stack">
      <p class="unseen" role="status">
        {frame ? texts.demoWatch : texts.demoTry({ word: lesson.task.word })}
      </p>
      {frame ? <Watching lesson={lesson} frame={frame} /> : <Trying lesson={lesson} onSolved={() => setSolved(true)} />}
      <form method="dialog" class="pair" aria-live="polite">
        {isSolved ? (
          <button type="submit" class="primary">
            <span aria-hidden="true">🎉</span>
            {texts.demoSolved}
          </button>
        ) : (
          <button type="button" class="quiet" onClick={() => setStep(frame ? lesson.frames.length : 0)}>
            <Icon name={frame ? "forward" : "rotate"} />
            {frame ? texts.demoSkip : texts.demoAgain}
          </button>
        )}
      </form>
    </div>
  );
}

function Watching({ lesson, frame: { path, verdict, picture } }: { lesson: Lesson; frame: Frame }) {
  const letters = path.map((cell) => lesson.board.tiles[cell] ?? "");
  const finger = path.at(-1) ?? 0;
  return (
    <>
      <Spelling letters={letters} done={letters.length} picture={picture} verdict={verdict} />
      <div class="demo-board">
        <Tray board={lesson.board} path={path} word={letters.join("")} mood={verdict} />
        <span class={`finger row-${Math.floor(finger / 3)} column-${finger % 3}`} aria-hidden="true">
          {verdict === "bad" ? "🚫" : "👆"}
        </span>
      </div>
    </>
  );
}

function Trying({ lesson: { board, task }, onSolved }: { lesson: Lesson; onSolved(): void }) {
  const [path, setPath] = useState<readonly number[]>([]);
  const spelled = path.map((cell) => board.tiles[cell]).join("");
  const isWrong = !task.word.startsWith(spelled);
  const verdict = spelled === task.word ? "good" : isWrong ? "bad" : undefined;
  useEffect(() => void (verdict === "good" && onSolved()), [verdict]);
  return (
    <>
      <Spelling letters={[...task.word]} done={isWrong ? 0 : path.length} picture={task.picture} verdict={verdict} />
      <div class="demo-board">
        <SwipeTray
          board={board}
          path={path}
          word={spelled}
          mood={verdict}
          isPathDone={verdict !== undefined}
          onTap={(cell) => setPath(tap(board, verdict ? [] : path, cell))}
          onSwipe={setPath}
        />
      </div>
    </>
  );
}

interface SpellingProps {
  letters: readonly string[];
  /** How many of the letters are traced. */
  done: number;
  picture: string | undefined;
  verdict: Frame["verdict"];
}

function Spelling({ letters, done, picture, verdict }: SpellingProps) {
  return (
    <p class={classNames("demo-word", verdict)} aria-hidden="true" {...UNTRANSLATED}>
      <span>{picture}</span>
      {letters.map((letter, place) => (
        <b key={place} class={classNames(place < done && "traced")}>
          {formatTile(letter)}
        </b>
      ))}
      <span>{verdict && <Icon name={verdict === "good" ? "check" : "close"} />}</span>
    </p>
  );
}
