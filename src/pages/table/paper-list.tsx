import { useState } from "preact/hooks";
import type { Board } from "../../engine/board/board.ts";
import { MAX_WORDS_PER_PLAYER } from "../../engine/game/limits.ts";
import type { PlayerView } from "../../engine/game/table/view.ts";
import { Confirm } from "../../ui/game/confirm.tsx";
import { ListField } from "../../ui/game/list-field.tsx";
import { type ListText, readListText } from "../../ui/game/list-text.ts";
import { Problem } from "../../ui/notice.tsx";
import { useTexts } from "../../ui/site.ts";
import type { SeatedProps } from "./props.ts";
import { membershipOf } from "./state.ts";

/** A player's own list from paper. What is typed is kept through a reload. */
export function PaperList({ state, view, dispatch, you }: SeatedProps & { you: PlayerView }) {
  const texts = useTexts("table");
  return (
    <ListForm
      label={texts.typeYourList}
      seat={you}
      board={view}
      action={texts.handIn}
      text={membershipOf(state).paper?.text ?? ""}
      onText={(text) => dispatch({ type: "type-paper", text })}
      onList={({ words }) => dispatch({ type: "hand-in-paper", words })}
    />
  );
}

interface ListFormProps {
  label: string;
  /** Whose list it is. */
  seat: Pick<PlayerView, "name" | "lang">;
  board: Board;
  action: string;
  text: string;
  /** A number may stand for the words. */
  takesPoints?: boolean;
  onText(text: string): void;
  onList(list: ListText): void;
}

/** An empty list asks first, since it may be the second half of a double tap on the list above. */
export function ListForm({
  label,
  seat: { name, lang },
  board,
  action,
  text,
  takesPoints,
  onText,
  onList,
}: ListFormProps) {
  const [texts, shared] = [useTexts("table"), useTexts("standings")];
  const [problem, setProblem] = useState("");
  const [isAsking, setAsking] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    const list = readListText(text, board);
    const isWordless = list.points !== undefined || list.fault === "unreadable";
    if (isWordless && !takesPoints) setProblem(texts.wordsOnly);
    else if (list.fault) setProblem(shared[list.fault]({ name, limit: MAX_WORDS_PER_PLAYER }));
    else if (list.words.length === 0 && list.points === undefined) setAsking(true);
    else onList(list);
  }

  return (
    <>
      <form class="stack list-form" onSubmit={submit}>
        <b aria-hidden="true">{label}</b>
        <ListField
          board={board}
          lang={lang}
          label={label}
          placeholder={takesPoints ? shared.wordsOrPoints : undefined}
          text={text}
          onText={(typed) => {
            setProblem("");
            onText(typed);
          }}
        />
        <div role="alert">{problem && <Problem message={problem} />}</div>
        <button type="submit" class="primary">
          {action}
        </button>
      </form>
      {isAsking && (
        <Confirm
          question={texts.askEmptyList}
          detail={texts.emptyListScores({ name })}
          yes={action}
          onYes={() => onList({ words: [] })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
