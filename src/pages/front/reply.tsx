import { formatTile } from "../../engine/board/board.ts";
import type { Verdict } from "../../engine/search/check.ts";
import { lettersOf } from "../../languages/fold.ts";
import type { FrontTexts } from "../../texts/generated/types.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { Icon } from "../../ui/icon.tsx";
import { Problem, Waiting } from "../../ui/notice.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { PromptTranslation } from "../../ui/translation.tsx";
import { type Chip, written } from "../../ui/word-chips.tsx";
import type { Guide } from "./guide.ts";
import type { SceneProps } from "./props.ts";
import type { Spelling } from "./tapping.ts";

/** What stands below the board. */
export function ReplyView(props: SceneProps) {
  const { board, reply, solution } = props.scene;
  const notes = (reply?.kind === "verdict" ? reply.verdict : solution?.found)?.notes ?? [];
  // The first note on a lone Q names an option of the API. `Remark` has a button for it.
  const shown = notes.slice(board.tiles.includes("q") ? 1 : 0);
  return (
    <>
      <Reply {...props} />
      {shown.length > 0 && <p class="note muted">{shown.join(" ")}</p>}
    </>
  );
}

function Reply(props: SceneProps) {
  const { scene, dispatch } = props;
  const texts = useTexts("front");
  const { reply } = scene;
  switch (reply?.kind) {
    case "verdict":
      return <VerdictView {...props} verdict={reply.verdict} />;
    case "guide":
      return <GuideView {...props} guide={reply.guide} />;
    case "tiles-apart":
      return <Problem message={texts.tilesApart({ from: reply.from, to: reply.to })} />;
    case "no-word":
      return <Problem message={texts.noWordAlong} />;
    case "problem":
      return <Problem message={reply.message} onRetry={() => dispatch({ type: "retry" })} />;
    case "waiting":
      return <Waiting />;
    case undefined:
      return <Remark {...props} />;
  }
}

function Remark({ state: { remark, wasPasted, options }, scene, dispatch }: SceneProps) {
  const texts = useTexts("front");
  const mayBeQu = useSite().dictionaries[options.lang]?.qIsQu && wasPasted && scene.board.tiles.includes("q");
  if (remark?.isProblem) return <Problem message={remark.message} />;
  return (
    <div class="note muted">
      {remark && <p>{remark.message}</p>}
      {mayBeQu && <p>{texts.loneQ}</p>}
      {mayBeQu && (
        <button type="button" class="needs-script" onClick={() => dispatch({ type: "use-qu" })}>
          {texts.useQu}
        </button>
      )}
      {!remark && !mayBeQu && <p class="needs-script">{texts.howToAsk}</p>}
    </div>
  );
}

function MeaningButton({ chip, dispatch }: SceneProps & { chip: Chip }) {
  return (
    <button type="button" class="quiet needs-script" onClick={() => dispatch({ type: "explain", chip })}>
      <Icon name="book" />
      {useTexts("page").meaning}
    </button>
  );
}

function VerdictView(props: SceneProps & { verdict: Verdict }) {
  const { verdict, scene, state } = props;
  const isListed = !verdict.reasons.includes("not-in-dictionary");
  const typed = scene.checks?.word;
  return (
    <div class={`notice verdict ${verdict.valid ? "good" : "bad"}`}>
      <div class="headline">
        <Icon name={verdict.valid ? "check" : "close"} />
        <span class="word">
          <strong {...UNTRANSLATED}>
            {isListed ? (verdict.spellings?.find((each) => each === typed) ?? written(verdict)) : typed}
          </strong>{" "}
          {isListed && (
            <PromptTranslation
              word={verdict.word}
              spelling={typed}
              spellings={verdict.spellings}
              lang={state.options.lang}
            />
          )}
        </span>
        {isListed && <MeaningButton {...props} chip={verdict} />}
      </div>
      <p>{verdict.message}</p>
    </div>
  );
}

function GuideView(props: SceneProps & { guide: Guide }) {
  const { guide, scene, state, dispatch } = props;
  const { word, steps, backTo } = guide;
  const texts = useTexts("front");
  const goTo = (spelling: Spelling, label: string) => (
    <button type="submit" name="next" value={spelling.letters} onClick={() => dispatch({ type: "spell", spelling })}>
      {label}
    </button>
  );
  return (
    <div class="notice guide">
      {word && (
        <div class="headline good">
          <Icon name="check" />
          <span class="word">
            <b>{texts.isWord({ word: word.spellings?.join(" / ") ?? word.word })}</b>{" "}
            <PromptTranslation word={word.word} spellings={word.spellings} lang={state.options.lang} />
          </span>
          <MeaningButton {...props} chip={word} />
        </div>
      )}
      <p>{advice(texts, guide, scene.spelling.letters)}</p>
      {steps.length > 0 && (
        <ul class="chips" data-repeats {...UNTRANSLATED}>
          {steps.map((step) => (
            <li key={step.tile}>{goTo(step, formatTile(step.tile))}</li>
          ))}
        </ul>
      )}
      {backTo && goTo(backTo, backTo.letters === "" ? texts.startAgain : texts.backTo({ prefix: backTo.letters }))}
    </div>
  );
}

function advice(texts: FrontTexts, { word, isRare, steps, backTo }: Guide, letters: string): string {
  if (backTo) return texts.stepBack({ letters: lettersOf(letters).length - lettersOf(backTo.letters).length });
  if (steps.length === 0) return word ? texts.nothingLonger : texts.noWords;
  if (isRare) return texts.goOnRare;
  return letters === "" ? texts.wordsStart : texts.goOn;
}
