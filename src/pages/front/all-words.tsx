import { optionFields } from "../../api/address.ts";
import { formatBoard } from "../../engine/board/board.ts";
import { Problem, Waiting } from "../../ui/notice.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import type { SceneProps } from "./props.ts";

export const LISTING_FORM = "listing";

/** The fold with all the board's words. Nothing is searched until it is opened. */
export function AllWords(props: SceneProps) {
  const { state, scene, dispatch, WordList } = props;
  const texts = useTexts("front");
  const { found, problem } = scene.solution ?? {};
  // With scripts off the fold opens unseen by the state, so the server fills it even while it is closed.
  const isFilled = state.listing.isOpen || !useSite().services;
  return (
    <details
      id="words"
      class="fold"
      open={state.listing.isOpen}
      onToggle={({ currentTarget }) => dispatch({ type: "set-listing", changes: { isOpen: currentTarget.open } })}
    >
      <summary>{texts.allWords}</summary>
      <div id="word-list" class="stack">
        {found && isFilled && <WordList {...props} solution={found} />}
        {problem !== undefined && <Problem message={problem} onRetry={() => dispatch({ type: "retry" })} />}
        {!scene.solution && state.listing.isOpen && <Waiting />}
        {!found && (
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
  const { reader, isReaderInAddress } = useSite();
  const ui = isReaderInAddress ? reader : undefined;
  const fields = Object.entries({ board: formatBoard(scene.board), ...optionFields(state.options), words: "1", ui });
  function putKeyboardAway(event: Event): void {
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
  }
  return (
    <form id={LISTING_FORM} action="/b" onSubmit={putKeyboardAway}>
      {fields.map(
        ([name, value]) => value !== undefined && <input key={name} type="hidden" name={name} value={value} />,
      )}
    </form>
  );
}
