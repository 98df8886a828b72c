// The two kinds of hint: a nudge towards one word, and the letters that can follow a beginning.
import { formatTile } from "../../engine/board/board.ts";
import { lettersOf } from "../../languages/fold.ts";
import type { FrontTexts } from "../../texts/generated/types.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { Nudge } from "../../ui/nudge/nudge.tsx";
import type { ShownClue } from "../../ui/nudge/use-clue.ts";
import { useOwnClue } from "../../ui/own-clues.ts";
import { useSite, useTexts } from "../../ui/site.ts";
import type { Guide } from "./guide.ts";
import { Headline } from "./headline.tsx";
import type { Nudging } from "./nudging.ts";
import type { SceneProps } from "./props.ts";
import { ruleOf } from "./scene.ts";
import type { FrontState } from "./state.ts";
import type { Spelling } from "./tapping.ts";

export function NudgeView(props: SceneProps & { nudging: Nudging }) {
  const { state, scene, dispatch, nudging } = props;
  const { target, step, next } = nudging;
  const { passed = [], options } = state;
  const texts = useTexts("front");
  const ownClue = useOwnClue(target ?? { word: "" });
  // With no word left, the nudge starts over.
  const afterThis = target ? [...passed, target.word] : [];
  const renew = () => dispatch({ type: "renew-nudge", passed: afterThis });
  return (
    <>
      <Nudge
        board={scene.board}
        lang={options.lang}
        target={target}
        step={step}
        clue={target && givenClue(state, target.word, ownClue)}
        submits={{ onward: next.letters, another: afterThis.join() }}
        onStep={() => dispatch({ type: "spell", spelling: next })}
        onAnother={renew}
      />
      {target?.path.length === step && (
        <div class="notice">
          <Headline {...props} icon="check" chip={target} />
        </div>
      )}
      {!target && passed.length > 0 && (
        <button type="submit" name="another" value="" onClick={renew}>
          {texts.startAgain}
        </button>
      )}
    </>
  );
}

/** The teacher's clue, or the Worker's. The words of an own list stay on the device, so nobody is asked about them. */
function givenClue({ lookedUp, ownList }: FrontState, word: string, clue: string): ShownClue | undefined {
  if (clue) return { clue, clueLang: "" };
  if (ownList) return {};
  return lookedUp?.word === word ? lookedUp : undefined;
}

export function GuideView(props: SceneProps & { guide: Guide }) {
  const { guide, scene, state, dispatch } = props;
  const { word, steps, backTo } = guide;
  const texts = useTexts("front");
  const lang = ruleOf(state, useSite().dictionaries)?.code;
  const goTo = (spelling: Spelling, label: string) => (
    <button type="submit" name="next" value={spelling.letters} onClick={() => dispatch({ type: "spell", spelling })}>
      {label}
    </button>
  );
  return (
    <div class="notice guide">
      {word && <Headline {...props} icon="check" chip={word} />}
      {word && <p>{texts.isWord({ word: word.spellings?.join(" / ") ?? word.word })}</p>}
      <p>{advice(texts, guide, scene.spelling.letters)}</p>
      {steps.length > 0 && (
        <ul class="chips" lang={lang} data-repeats {...UNTRANSLATED}>
          {steps.map((step) => (
            <li key={step.tile}>{goTo(step, formatTile(step.tile))}</li>
          ))}
        </ul>
      )}
      {backTo && goTo(backTo, backTo.letters === "" ? texts.startAgain : texts.backTo({ prefix: backTo.letters }))}
    </div>
  );
}

function advice(texts: FrontTexts, { isRare, steps, backTo }: Guide, letters: string): string {
  if (backTo) return texts.stepBack({ letters: lettersOf(letters).length - lettersOf(backTo.letters).length });
  if (steps.length === 0) return texts.nothingLonger;
  return isRare ? texts.goOnRare : texts.goOn;
}
