import { useLayoutEffect, useRef } from "preact/hooks";
import { AS_TYPED, UNTRANSLATED } from "../../ui/attributes.ts";
import { classNames } from "../../ui/class-names.ts";
import { Icon } from "../../ui/icon.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { reveal } from "../../ui/tray/keep-in-view.ts";
import { SwipeTray } from "../../ui/tray/swipe-tray.tsx";
import type { PartProps, SceneProps } from "./props.ts";
import { ReplyView } from "./reply.tsx";
import { marksOf, ruleOf } from "./scene.ts";
import { type Spelling, spellingAfterTap, spellingOf } from "./tapping.ts";

/** A word, the board and the answer. With scripts off, the word can be entered along with the board. */
export function Asking(props: PartProps) {
  const { state, scene, dispatch } = props;
  const texts = useTexts("page");
  const holder = useRef<HTMLDivElement>(null);
  const verdict = state.asks === "verdict" ? scene?.reply : undefined;
  const lang = ruleOf(state, useSite().dictionaries)?.code;
  const isHinting = state.asks === "hints";
  // Not at each step of a hint, which would move the tiles under the finger.
  useLayoutEffect(() => {
    if (verdict || isHinting) reveal(...(holder.current?.querySelectorAll(".tray, #answer > *") ?? []));
  }, [verdict?.kind, state.verdict, isHinting && scene?.solution]);
  return (
    <div ref={holder} class={classNames("asking", !scene && "no-script")}>
      <WordField {...props} lang={lang} />
      {scene && <WordTray {...props} scene={scene} lang={lang} />}
      {/* Tiles that are tapped fill the field in silence. */}
      <p class="unseen" role="status" lang={lang}>
        {state.tapped && !state.asks && [...state.letters].join(" ")}
      </p>
      <div class="pair ask">
        <button
          type="submit"
          name="ask"
          value="hint"
          aria-pressed={isHinting}
          onClick={() => dispatch({ type: "toggle-hints" })}
        >
          <Icon name="bulb" />
          {texts.hint}
        </button>
        <button type="submit" class="primary" name="ask" value="check">
          <Icon name="check" />
          {texts.check}
        </button>
      </div>
      <div id="answer" aria-live="polite" aria-busy={scene?.reply?.kind === "waiting"}>
        {scene && <ReplyView {...props} scene={scene} />}
      </div>
    </div>
  );
}

function WordField({
  state: { letters, asks, focus },
  scene,
  dispatch,
  lang,
}: PartProps & { lang: string | undefined }) {
  const texts = useTexts("page");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (scene && focus > 0 && field.current?.focus({ preventScroll: true })), [focus]);
  useLayoutEffect(() => {
    if (asks !== "verdict" || document.activeElement !== field.current) return;
    // A phone's keyboard would cover the verdict. With a real one, the next word simply replaces this.
    field.current?.[matchMedia("(pointer: coarse)").matches ? "blur" : "select"]();
  }, [asks]);
  return (
    <div class="word-field">
      <input
        ref={field}
        name="word"
        value={letters}
        lang={letters === "" ? undefined : lang}
        aria-label={texts.word}
        placeholder={texts.wordExample}
        enterKeyHint="go"
        onInput={({ currentTarget, isComposing }) =>
          dispatch({ type: "type-word", letters: currentTarget.value, isComposing })
        }
        onFocus={({ currentTarget }) => asks === "verdict" && currentTarget.select()}
        {...AS_TYPED}
        {...UNTRANSLATED}
      />
      {letters !== "" && (
        <button
          type="button"
          class="icon quiet needs-script"
          aria-label={texts.erase}
          onClick={() => dispatch({ type: "spell", spelling: { letters: "" } })}
        >
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

function WordTray({ state: { asks, turns }, scene, dispatch, lang }: SceneProps & { lang: string | undefined }) {
  const { board, spelling, reply } = scene;
  const marks = marksOf(scene);
  // After a verdict, the next tile begins the next word.
  const [soFar, path]: [Spelling, readonly number[]] =
    asks === "verdict" ? [{ letters: "" }, []] : [spelling, marks.path];
  function onTap(cell: number): void {
    // A child taps the tile that the nudge has just marked, and does not mean to take it back.
    if (reply?.kind === "nudge" && path.includes(cell)) return;
    dispatch({ type: "spell", spelling: spellingAfterTap(board, soFar, path, cell) });
  }
  return (
    <SwipeTray
      {...marks}
      board={board}
      turns={turns}
      isPathDone={asks === "verdict"}
      lang={lang}
      onTap={onTap}
      onSwipe={(cells) => dispatch({ type: "spell", spelling: spellingOf(board, cells, soFar.letters) })}
      onSwiped={(cells) => {
        if (cells.length === 1) dispatch({ type: "spell", spelling: { letters: "" } });
        else if (asks !== "hints") dispatch({ type: "check" });
      }}
    />
  );
}
