import { useState } from "preact/hooks";
import type { RoundView } from "../../../engine/game/table/view.ts";
import { findPath } from "../../../engine/search/path.ts";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { classNames } from "../../../ui/class-names.ts";
import { MeaningDialog } from "../../../ui/dialogs.ts";
import { useSite, useTexts } from "../../../ui/site.ts";
import { Tray } from "../../../ui/tray/tray.tsx";
import { type Chip, written } from "../../../ui/word-chips.tsx";
import { type Answer, answersOf } from "./class-results.ts";

interface AnswersProps {
  round: RoundView;
  /** How many are at the table. */
  players: number;
  /** This phone's player, whose finds are marked. */
  you?: number | undefined;
}

const titleOf = (answer: Answer) => answer.written ?? written(answer);

/** Each word of the goal with its path, its clue and how many found it. A tap shows it large, with its meaning. */
export function Answers({ round, players, you }: AnswersProps) {
  const texts = useTexts("lesson");
  const [picked, setPicked] = useState<Chip | undefined>(undefined);
  const lang = round.terms?.lang ?? "";
  const code = useSite().dictionaries[lang]?.language?.code;
  const answers = answersOf(round);
  // Upright cards fill a projector best with nearly three times as many columns as rows.
  const rows = Math.max(1, Math.round(Math.sqrt(answers.length / 2.8)));
  return (
    <div class="answers">
      <ol aria-label={texts.answers} style={{ "--rows": rows, "--columns": Math.ceil(answers.length / rows) }}>
        {answers.map((answer) => (
          <li key={answer.word} class={classNames(answer.foundBy.some((player) => player === you) && "found")}>
            <Tray board={round} path={findPath(round, answer.word) ?? []} word={answer.word} />
            <button
              type="button"
              class="quiet"
              lang={code}
              style={{ "--characters": titleOf(answer).length }}
              onClick={() => setPicked(answer)}
              {...UNTRANSLATED}
            >
              {titleOf(answer)}
            </button>
            <span class="muted" {...UNTRANSLATED}>
              {answer.clue}
            </span>
            <span>{texts.foundBy({ found: answer.foundBy.length, players })}</span>
          </li>
        ))}
      </ol>
      {picked && <MeaningDialog {...picked} lang={lang} board={round} onClose={() => setPicked(undefined)} />}
    </div>
  );
}
