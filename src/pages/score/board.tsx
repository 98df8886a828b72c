import { useState } from "preact/hooks";
import { BoardEntry } from "../../ui/board-entry/board-entry.tsx";
import { SizeMenu } from "../../ui/board-entry/keys.tsx";
import { readBoard, usePastedBoard } from "../../ui/board-entry/paste.ts";
import { boardOf, movedTo, typingOf } from "../../ui/board-entry/typing.ts";
import { Icon } from "../../ui/icon.tsx";
import { LanguageMenu } from "../../ui/options.tsx";
import { useServices, useSite, useTexts } from "../../ui/site.ts";
import type { Draft } from "../../ui/tray/grid.ts";
import { useTrayInView } from "../../ui/tray/keep-in-view.ts";
import { Tray } from "../../ui/tray/tray.tsx";
import type { ScoreProps } from "./props.ts";
import { shownPad, shownRound } from "./sheet.ts";

/** The shown round's board: typed, pasted, photographed or rolled. */
export function RoundBoard({ state, dispatch, device }: ScoreProps) {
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
        <SizeMenu typing={typing} onChange={(typing) => dispatch({ type: "type-board", typing })} />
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
            dispatch({ type: "type-board", typing: movedTo(typing, cell) });
          }}
        />
      ) : (
        <BoardEntry
          typing={typing}
          lang={lang}
          focus={focus}
          onChange={(typing) => dispatch({ type: "type-board", typing })}
          onDone={(typing, { note }) => {
            setFocus(0);
            dispatch({ type: "take-board", typing, note });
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
    if ("cause" in read) dispatch({ type: "note-on-board", note: read.cause });
    else dispatch({ type: "take-board", typing: typingOf(read.board), note: read.note });
  });
  return <Tray board={board} onTap={onTap} />;
}
