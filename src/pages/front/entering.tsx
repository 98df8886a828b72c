import { BoardEntry } from "../../ui/board-entry/board-entry.tsx";
import { BoardText } from "../../ui/board-entry/board-text.tsx";
import type { Typing } from "../../ui/board-entry/typing.ts";
import { useSite, useTexts } from "../../ui/site.ts";
import type { PartProps } from "./props.ts";
import { isExact } from "./scene.ts";

/** Letters that make many words in every language of their script. */
const EXAMPLES = ["trapsenolimadote", "столракиеномтира"];

/** The tray to type a board into, and an example for those who have none at hand. */
export function Entering({ state, dispatch, typing }: PartProps & { typing: Typing }) {
  const texts = useTexts("front");
  const { lang } = state.options;
  const alphabet = useSite().dictionaries[lang]?.language?.alphabet ?? "t";
  const example = EXAMPLES.find(([first = ""]) => alphabet.includes(first));
  const isEmpty = typing.draft.tiles.every((tile) => tile === null);
  return (
    <>
      {!typing.refused && <BoardText text="" />}
      <BoardEntry
        typing={typing}
        lang={lang}
        isExact={isExact(state)}
        focus={state.focus}
        onChange={(typing) => dispatch({ type: "type-board", typing })}
        onDone={(typing, how) => dispatch({ type: "finish-board", typing, how })}
      />
      {example && isEmpty && !state.board && (
        <button
          type="button"
          class="quiet example needs-script"
          onClick={() => dispatch({ type: "show-example", board: { rows: 4, columns: 4, tiles: [...example] } })}
        >
          {texts.example}
        </button>
      )}
    </>
  );
}
