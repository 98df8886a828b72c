import type { Verdict } from "../../engine/search/check.ts";
import { Problem, Waiting } from "../../ui/notice.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { Headline } from "./headline.tsx";
import { GuideView, NudgeView } from "./hints.tsx";
import type { SceneProps } from "./props.ts";

/** What stands below the board. */
export function ReplyView(props: SceneProps) {
  const { reply, solution } = props.scene;
  const notes = (reply?.kind === "verdict" ? reply.verdict : solution?.found)?.notes ?? [];
  return (
    <>
      <Reply {...props} />
      {notes.length > 0 && <p class="note muted">{notes.join(" ")}</p>}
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
    case "nudge":
      return <NudgeView {...props} nudging={reply.nudging} />;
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

function VerdictView(props: SceneProps & { verdict: Verdict }) {
  const { verdict, scene } = props;
  const typed = scene.checks?.word ?? "";
  const isListed = !verdict.reasons.includes("not-in-dictionary");
  return (
    <div class={`notice verdict ${verdict.valid ? "good" : "bad"}`}>
      <Headline
        {...props}
        icon={verdict.valid ? "check" : "close"}
        chip={isListed ? verdict : undefined}
        typed={typed}
      />
      <p>{verdict.message}</p>
    </div>
  );
}
