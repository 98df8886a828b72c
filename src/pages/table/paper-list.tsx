import { useState } from "preact/hooks";
import { MAX_WORDS_PER_PLAYER } from "../../engine/game/limits.ts";
import { AS_TYPED } from "../../ui/attributes.ts";
import { type ListText, readListText } from "../../ui/game/list-text.ts";
import { Problem } from "../../ui/notice.tsx";
import { useTexts } from "../../ui/site.ts";
import type { SeatedProps } from "./props.ts";
import { membershipOf, youOf } from "./state.ts";

/** A player's own list from paper. What is typed is kept through a reload. */
export function PaperList({ state, dispatch }: SeatedProps) {
  const texts = useTexts("table");
  return (
    <ListForm
      label={texts.typeYourList}
      name={youOf(state)?.name ?? ""}
      action={texts.handIn}
      text={membershipOf(state).paper?.text ?? ""}
      onText={(text) => dispatch({ type: "type-paper", text })}
      onList={() => dispatch({ type: "hand-in-paper" })}
    />
  );
}

interface ListFormProps {
  label: string;
  /** Whose list it is. */
  name: string;
  action: string;
  text: string;
  /** A number may stand for the words. */
  takesPoints?: boolean;
  onText(text: string): void;
  onList(list: ListText): void;
}

export function ListForm({ label, name, action, text, takesPoints, onText, onList }: ListFormProps) {
  const [texts, shared] = [useTexts("table"), useTexts("standings")];
  const [problem, setProblem] = useState("");

  function submit(event: Event): void {
    event.preventDefault();
    const list = readListText(text);
    const isWordless = list.points !== undefined || list.fault === "unreadable";
    if (isWordless && !takesPoints) setProblem(texts.wordsOnly);
    else if (list.fault) setProblem(shared[list.fault]({ name, limit: MAX_WORDS_PER_PLAYER }));
    else onList(list);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {label}
        <textarea
          rows={4}
          value={text}
          placeholder={takesPoints ? shared.wordsOrPoints : undefined}
          onInput={({ currentTarget }) => {
            setProblem("");
            onText(currentTarget.value);
          }}
          {...AS_TYPED}
        />
      </label>
      <div role="alert">{problem && <Problem message={problem} />}</div>
      <button type="submit" class="primary">
        {action}
      </button>
    </form>
  );
}
