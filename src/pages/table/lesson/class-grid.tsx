import { useState } from "preact/hooks";
import type { PlayerView, RoundView } from "../../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { classNames } from "../../../ui/class-names.ts";
import { saveCsv } from "../../../ui/csv.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Switch } from "../../../ui/options.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import { written } from "../../../ui/word-chips.tsx";
import { AddPaperPlayer } from "../host/players.tsx";
import type { SeatedProps } from "../props.ts";
import { type Answer, answersOf, byName, classRows } from "./class-results.ts";

interface GridProps extends SeatedProps {
  round: RoundView;
}

/** Pupils by words. It is folded, since the teacher's screen may be the projector. */
export function ClassGrid(props: GridProps) {
  const { view, round } = props;
  const [texts, { reader, dictionaries }] = [useTexts("lesson"), useSite()];
  const [answers, pupils] = [answersOf(round), byName(view.players, reader)];
  const code = dictionaries[round.terms?.lang ?? ""]?.language?.code;
  const headings = { name: texts.pupil, team: view.settings.teams > 1 ? texts.team : undefined, found: texts.found };
  return (
    <details class="card fold">
      <summary>{texts.grid}</summary>
      <div class="stack">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="class-grid" aria-label={texts.grid} tabIndex={0} data-repeats>
          <table>
            <thead>
              <tr>
                <th scope="col">{texts.pupil}</th>
                {answers.map((answer) => (
                  <th key={answer.word} scope="col" lang={code} {...UNTRANSLATED}>
                    <span>{written(answer)}</span>
                  </th>
                ))}
                <th scope="col">{texts.found}</th>
              </tr>
            </thead>
            <tbody>
              {pupils.map((pupil) => (
                <tr key={pupil.player}>
                  <th scope="row" {...UNTRANSLATED}>
                    {pupil.name}
                  </th>
                  {answers.map((answer) => (
                    <Cell key={`${round.round} ${answer.word}`} {...props} pupil={pupil} answer={answer} />
                  ))}
                  <td>{answers.filter(({ foundBy }) => foundBy.includes(pupil.player)).length}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
        <p class="muted">{texts.tickExplained}</p>
        <div class="grid grid-tools">
          <AddPaperPlayer {...props} />
          <button
            type="button"
            class="primary"
            onClick={() => saveCsv(`class-round-${round.round}`, classRows(answers, pupils, headings), reader)}
          >
            <Icon name="download" />
            {texts.saveCsv}
          </button>
        </div>
      </div>
    </details>
  );
}

/** A tick shows at once, and goes again if the table does not take it. */
function Cell({ device, round, pupil, answer }: GridProps & { pupil: PlayerView; answer: Answer }) {
  const [sending, setSending] = useState<boolean | undefined>(undefined);
  const isFound = sending ?? answer.foundBy.includes(pupil.player);

  async function tick(isOn: boolean): Promise<void> {
    if (sending !== undefined) return;
    setSending(isOn);
    const list = { round: round.round, player: pupil.player };
    await device.ask("/rounds/{round}/lists/{player}", { ...list, [isOn ? "add" : "remove"]: [answer.word] });
    setSending(undefined);
  }

  const label = <span class="unseen">{`${pupil.name}: ${written(answer)}`}</span>;
  return (
    <td class={classNames(isFound && "found")}>
      {pupil.paper ? <Switch label={label} isOn={isFound} onChange={tick} /> : isFound && "✓"}
    </td>
  );
}
