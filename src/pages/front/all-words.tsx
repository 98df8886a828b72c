import { Icon } from "../../ui/icon.tsx";
import { Problem, Waiting } from "../../ui/notice.tsx";
import { useTexts } from "../../ui/site.ts";
import { fieldsOf } from "./address.ts";
import { HiddenFields } from "./hidden-fields.tsx";
import type { SceneProps } from "./props.ts";

export const LISTING_FORM = "listing";

/** The fold with all the board's words. Nothing is searched until it is opened. */
export function AllWords(props: SceneProps) {
  const { state, scene, dispatch, WordList } = props;
  const texts = useTexts("front");
  const { found, problem } = scene.solution ?? {};
  const { isOpen } = state.listing;
  return (
    <details
      id="words"
      class="fold"
      open={isOpen}
      onToggle={({ currentTarget }) => dispatch({ type: "set-listing", changes: { isOpen: currentTarget.open } })}
    >
      <summary>
        <Icon name="list" />
        {texts.allWords}
      </summary>
      <div id="word-list" class="stack">
        {found && isOpen && <WordList {...props} solution={found} />}
        {problem !== undefined && <Problem message={problem} onRetry={() => dispatch({ type: "retry" })} />}
        {!scene.solution && isOpen && <Waiting />}
        {!isOpen && (
          <button type="submit" class="no-script" form={LISTING_FORM}>
            {texts.showWords}
          </button>
        )}
      </div>
    </details>
  );
}

/** The list's fields have a form of their own, so that Enter in the filter filters and checks no word. */
export function ListingForm({ state, scene }: SceneProps) {
  function putKeyboardAway(event: Event): void {
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
  }
  return (
    <form id={LISTING_FORM} action="/b" onSubmit={putKeyboardAway}>
      <HiddenFields fields={{ ...fieldsOf(scene.board, state.options), words: "1" }} />
    </form>
  );
}
