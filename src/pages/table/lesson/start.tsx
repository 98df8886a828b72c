import type { Invitation } from "../../../api/invitation.ts";
import { formatBoard } from "../../../engine/board/board.ts";
import { readGoal } from "../../../engine/game/goal.ts";
import { formatCode } from "../../../engine/game/table/code.ts";
import { fold, lettersOf } from "../../../languages/fold.ts";
import { useCluesOrInitials } from "../../../ui/clues.ts";
import { TeamsMenu } from "../../../ui/game/fields.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import { TimeMenu } from "../../../ui/timer/time-menu.tsx";
import type { TableProps } from "../props.ts";
import { latestTable } from "../state.ts";
import { Clues } from "./clues.tsx";

/** An answer's card has one line. Where her entry has more characters, it shows the bare word. */
const MOST_ON_A_CARD = 24;

/** What a teacher's link opens. It may be on the projector already, so it shows the clues and not the board. */
export function LessonStart({ state, dispatch, device, invitation }: TableProps & { invitation: Invitation }) {
  const texts = useTexts("lesson");
  const { board, goal: written, lang, options, clues, ownClues } = invitation;
  const clueTo = useCluesOrInitials(lang, clues, ownClues);
  const rule = useSite().dictionaries[lang]?.language;
  if (!board || !written) return <Problem message={texts.needsBoardAndWords} />;

  const goal = readGoal(written, (text) => fold(text, rule)).map((each) => ({
    word: each.spellings?.[0] ?? each.word,
    length: lettersOf(each.word).length,
    clue: clueTo(each),
  }));
  const entryOf = (word: string) => {
    const entry = state.entries?.[written.indexOf(word)]?.trim();
    return entry && entry.length <= MOST_ON_A_CARD ? entry : undefined;
  };
  const lesson = {
    board: formatBoard(board),
    goal: goal.map(({ word, clue }) => ({ word, clue, written: entryOf(word) })),
  };
  const { teams, time } = state.settings;
  const terms = { ...options, lang, mixed: false, strike: false };
  const hosted = latestTable(state, ({ hostToken }) => hostToken !== undefined);
  return (
    <div class="split even">
      <div class="card stack">
        <h2>{texts.title}</h2>
        <p>{texts.explained({ words: goal.length })}</p>
        <TeamsMenu settings={state.settings} onChange={(changes) => dispatch({ type: "set", changes })} />
        <TimeMenu seconds={time} endless onChange={(time) => dispatch({ type: "set", changes: { time } })} />
        <button
          type="button"
          class="primary big"
          aria-busy={state.isBusy}
          onClick={() => device?.teach(lesson, { ...terms, teams, time })}
        >
          {texts.open}
        </button>
        {hosted && (
          <button type="button" onClick={() => device?.teach(lesson, { ...terms, time }, hosted)}>
            {texts.useTable({ code: formatCode(hosted) })}
          </button>
        )}
      </div>
      <Clues goal={goal.map(({ length, clue }) => ({ length, clue }))} lang={lang} />
    </div>
  );
}
