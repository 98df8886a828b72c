import type { Board } from "../../engine/board/board.ts";
import { piecesAlong } from "../../engine/search/path.ts";
import { capital, lettersOf } from "../../languages/fold.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { classNames } from "../class-names.ts";
import { Icon } from "../icon.tsx";
import { useSite, useTexts } from "../site.ts";
import { type ShownClue, useClue } from "./use-clue.ts";

/** The word that a nudge leads to, as `easyWord` picks it, with the cells that spell it. */
export interface Target {
  readonly word: string;
  readonly spellings?: readonly string[] | undefined;
  readonly path: readonly number[];
}

interface NudgeProps {
  board: Board;
  lang: string;
  /** Undefined when no word is left. */
  target: Target | undefined;
  /** How many of its tiles are given away. The page marks them on its tray. */
  step: number;
  /** A teacher's clue, or one that the server looked up. Without it the card looks up its own. */
  clue?: ShownClue | undefined;
  /** With scripts off, each button submits its form with the field of its name. */
  submits?: { readonly onward: string; readonly another: string };
  onStep(): void;
  onAnother(): void;
}

/** One word to look for: its picture or meaning, a blank for each letter, and the next tile on request. */
export function Nudge({ target, ...props }: NudgeProps) {
  const texts = useTexts("page").nudge;
  return target ? <Riddle {...props} target={target} /> : <p class="notice nudge">{texts.noneLeft}</p>;
}

function Riddle({
  board,
  lang,
  target,
  step,
  clue: given,
  submits,
  onStep,
  onAnother,
}: NudgeProps & { target: Target }) {
  const texts = useTexts("page").nudge;
  const code = useSite().dictionaries[lang]?.language?.code;
  const { picture, clue, clueLang } = useClue(target.word, lang, given);
  const letters = lettersOf(target.word).map(capital);
  const shown = lettersOf(piecesAlong(board, target.path.slice(0, step), target.word).join("")).length;
  const isWhole = step >= target.path.length;
  const type = submits ? "submit" : "button";
  return (
    <div class={classNames("notice nudge", isWhole && "good")}>
      <div class="riddle" aria-live="polite">
        {picture && <span class="picture">{picture}</span>}
        <div>
          <p class="task">{texts.find({ letters: letters.length })}</p>
          {clue && (
            <p class="meant" lang={clueLang}>
              {clue}
            </p>
          )}
          <p class="letter-slots" lang={code} aria-hidden="true" {...UNTRANSLATED}>
            {letters.map((letter, place) => (
              <b key={place}>{place < shown && letter}</b>
            ))}
          </p>
          {shown > 0 && (
            <p class="unseen">
              {isWhole
                ? texts.whole({ word: target.word })
                : texts.soFar({ letters: letters.slice(0, shown).join(", ") })}
            </p>
          )}
        </div>
      </div>
      <div class="pair" data-repeats>
        <button
          type={type}
          name="another"
          value={submits?.another}
          class={isWhole ? "primary" : "quiet"}
          onClick={onAnother}
        >
          {texts.another}
        </button>
        {/* It keeps its place and the focus once the word is whole, so one tap too many skips nothing. */}
        <button
          type={isWhole ? "button" : type}
          name="onward"
          value={submits?.onward}
          class={isWhole ? undefined : "primary"}
          aria-disabled={isWhole}
          onClick={isWhole ? undefined : onStep}
        >
          <Icon name={isWhole ? "check" : "forward"} />
          {step === 0 ? texts.firstTile : texts.nextTile}
        </button>
      </div>
    </div>
  );
}
