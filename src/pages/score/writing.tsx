// The screen on which a round is timed and written down.
import { useState } from "preact/hooks";
import { BoardEntry } from "../../ui/board-entry/board-entry.tsx";
import { SizeMenu } from "../../ui/board-entry/keys.tsx";
import { readBoard, usePastedBoard } from "../../ui/board-entry/paste.ts";
import { boardOf, movedTo, typingOf } from "../../ui/board-entry/typing.ts";
import { GameFields } from "../../ui/game/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LanguageMenu } from "../../ui/options.tsx";
import { useServices, useSite, useTexts } from "../../ui/site.ts";
import { Clock } from "../../ui/timer/clock.tsx";
import { useTimeLeft } from "../../ui/timer/use-time-left.ts";
import type { Draft } from "../../ui/tray/grid.ts";
import { useTrayInView } from "../../ui/tray/keep-in-view.ts";
import { Tray } from "../../ui/tray/tray.tsx";
import { Fault, Standings } from "./parts.ts";
import type { GameProps, ScoreProps } from "./props.ts";
import { Seats } from "./seats.tsx";
import { isLatestShown, shownPad, shownRound } from "./sheet.ts";

export function Writing(props: GameProps) {
  const { state, game, dispatch } = props;
  const texts = useTexts("score");
  const { sheet } = state.kept;
  const { terms } = shownRound(sheet);
  const rule = useSite().dictionaries[terms.lang]?.language;
  const settings = { ...game.settings, min: undefined, ...terms, time: (sheet.timer.length ?? 0) / 1000 };
  return (
    <div class="stack columns writing">
      <div class="stack">
        {sheet.pads.length > 1 && <Standings game={game} />}
        <BoardPart {...props} />
        {isLatestShown(sheet) && <SandTimer {...props} />}
      </div>
      <div class="stack">
        <Seats {...props} />
        <div role="alert">{state.fault && <Fault {...props} />}</div>
        <button type="button" class="primary" onClick={() => dispatch({ type: "handIn", now: Date.now(), rule })}>
          {texts.scoreRound}
        </button>
        <GameFields settings={settings} onChange={(changes) => dispatch({ type: "set", changes })} />
      </div>
    </div>
  );
}

function BoardPart({ state, dispatch, device }: ScoreProps) {
  const [texts, { ruleNames }] = [useTexts("standings"), useTexts("page")];
  const { sheet } = state.kept;
  const [{ typing }, { lang, rules }] = [shownPad(sheet), shownRound(sheet).terms];
  const rule = useSite().dictionaries[lang]?.language;
  const board = state.isEditingBoard ? undefined : boardOf(typing.draft, rule);
  const [focus, setFocus] = useState(0);
  const holder = useTrayInView();
  return (
    <div ref={holder} class="stack board">
      <div class="board-menus">
        <LanguageMenu lang={lang} onChange={(lang) => dispatch({ type: "set", changes: { lang } })} />
        <SizeMenu typing={typing} onChange={(typing) => dispatch({ type: "typeBoard", typing })} />
        <button type="button" class="icon" aria-label={texts.rollDice} title={texts.rollDice} onClick={device?.roll}>
          <Icon name="dice" />
        </button>
      </div>
      {board ? (
        <WholeBoard
          board={board}
          lang={rule?.code}
          dispatch={dispatch}
          onTap={(cell) => {
            setFocus(focus + 1);
            dispatch({ type: "typeBoard", typing: movedTo(typing, cell) });
          }}
        />
      ) : (
        <BoardEntry
          typing={typing}
          lang={lang}
          focus={focus}
          onChange={(typing) => dispatch({ type: "typeBoard", typing })}
          onDone={(typing, { note }) => {
            setFocus(0);
            dispatch({ type: "takeBoard", typing, note });
            holder.current?.parentElement
              ?.querySelector<HTMLElement>(".clock .primary")
              ?.focus({ preventScroll: true });
          }}
        />
      )}
      <div role="status">{state.boardNote && <p class="notice">{state.boardNote}</p>}</div>
      <p class="note muted rules">{ruleNames[rules]}</p>
    </div>
  );
}

interface WholeBoardProps extends Pick<ScoreProps, "dispatch"> {
  board: Draft;
  lang: string | undefined;
  onTap(cell: number): void;
}

/** A tap on a tile opens the board again, and a pasted board replaces it. */
function WholeBoard({ board, lang, dispatch, onTap }: WholeBoardProps) {
  const services = useServices();
  usePastedBoard(async (source) => {
    const read = await readBoard(source, lang, services());
    if ("cause" in read) dispatch({ type: "noteOnBoard", note: read.cause });
    else dispatch({ type: "takeBoard", typing: typingOf(read.board), note: read.note });
  });
  return <Tray board={board} onTap={onTap} />;
}

function SandTimer({ state, dispatch, device }: ScoreProps) {
  const [texts, { sandTimer }] = [useTexts("timer"), useTexts("score")];
  const { timer } = state.kept.sheet;
  const isUp = useTimeLeft(timer) <= 0;
  const isRunning = timer.since !== null && !isUp;
  return (
    <section class="card stack" aria-label={sandTimer}>
      <Clock timer={timer}>
        {(timer.since !== null || timer.spent > 0) && (
          <button type="button" class="icon" aria-label={texts.reset} onClick={() => dispatch({ type: "resetTimer" })}>
            <Icon name="rotate" />
          </button>
        )}
        {!isUp && (
          <button
            type="button"
            class="primary"
            onClick={() => dispatch({ type: isRunning ? "stopTimer" : "startTimer", now: Date.now() })}
          >
            {isRunning ? texts.pause : timer.spent > 0 ? texts.resume : texts.start}
          </button>
        )}
      </Clock>
      {isUp && <b class="time-is-up">{texts.timeUp}</b>}
      {isRunning && !device?.canStayAwake && <p class="muted">{texts.mayFallAsleep}</p>}
    </section>
  );
}
