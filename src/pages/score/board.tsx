import { useState } from "preact/hooks";
import { BoardEntry } from "../../ui/board-entry/board-entry.tsx";
import { type Finish, useBoardIntake } from "../../ui/board-entry/intake.tsx";
import { SizeMenu } from "../../ui/board-entry/keys.tsx";
import { boardOf, movedTo, type Typing } from "../../ui/board-entry/typing.ts";
import { Icon } from "../../ui/icon.tsx";
import { LanguageMenu } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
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

  function take(whole: Typing, { note, options }: Finish): void {
    setFocus(0);
    const terms = options && {
      lang: options.lang,
      rules: options.rules ?? "letters",
      min: options.min,
      distinct: options.distinct ?? false,
    };
    dispatch({ type: "take-board", typing: whole, note, terms });
    holder.current?.parentElement?.querySelector<HTMLElement>(".clock .primary")?.focus({ preventScroll: true });
  }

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
          lang={lang}
          onBoard={take}
          onRefused={(note) => dispatch({ type: "note-on-board", note })}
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
          onDone={take}
        />
      )}
      <div role="status">{state.boardNote && <p class="notice">{state.boardNote}</p>}</div>
      <p class="note muted rules">{ruleNames[rules]}</p>
    </div>
  );
}

interface WholeBoardProps {
  board: Draft;
  lang: string;
  onTap(cell: number): void;
  onBoard(typing: Typing, how: Finish): void;
  onRefused(cause: string): void;
}

/** A tap on a tile opens the board again, and a pasted board or picture replaces it. */
function WholeBoard({ board, lang, onTap, onBoard, onRefused }: WholeBoardProps) {
  const rule = useSite().dictionaries[lang]?.language;
  const { dialog } = useBoardIntake({ rule, onBoard, onRefused: ({ cause }) => onRefused(cause) });
  return (
    <>
      <Tray board={board} lang={rule?.code} onTap={onTap} />
      {dialog}
    </>
  );
}
