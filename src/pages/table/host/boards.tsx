import { useState } from "preact/hooks";
import { formatBoard } from "../../../engine/board/board.ts";
import type { RoundView } from "../../../engine/game/table/view.ts";
import { BoardEntry } from "../../../ui/board-entry/board-entry.tsx";
import { SizeMenu } from "../../../ui/board-entry/keys.tsx";
import { boardOf, emptyTyping, type Typing, typingOf } from "../../../ui/board-entry/typing.ts";
import { Dialog } from "../../../ui/dialog/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { Menu } from "../../../ui/options.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import { Tray } from "../../../ui/tray/tray.tsx";
import type { SeatedProps } from "../props.ts";

/** The sizes that have dice. */
const SIZES = [4, 5, 6];

/** Starts the next round on a roll, or on the real dice. */
export function StartRound(props: SeatedProps) {
  const { view, device } = props;
  const [texts, shared, page, timer] = [useTexts("host"), useTexts("standings"), useTexts("page"), useTexts("timer")];
  const [size, setSize] = useState(SIZES.includes(view.rows) ? view.rows : 4);
  const [isTyping, setTyping] = useState(false);
  const round = view.round + 1;
  return (
    <div class="start-round">
      <button
        type="button"
        class="primary"
        disabled={view.players.length === 0}
        onClick={() => device.ask("/rounds", { round, size })}
      >
        <Icon name="dice" />
        {round === 1 ? texts.rollAndStart : shared.nextRound}
      </button>
      <Menu<number>
        label={page.size}
        value={size}
        choices={SIZES.map((side) => [side, `${side}×${side}`])}
        onChange={setSize}
      />
      <button type="button" disabled={view.players.length === 0} onClick={() => setTyping(true)}>
        <Icon name="edit" />
        {texts.realDice}
      </button>
      {isTyping && (
        <BoardDialog
          {...props}
          title={shared.round({ round })}
          action={timer.start}
          size={size}
          path="/rounds"
          fields={{ round }}
          onClose={() => setTyping(false)}
        />
      )}
    </div>
  );
}

interface BoardDialogProps extends SeatedProps {
  title: string;
  action: string;
  /** The round whose board is to be corrected. Without it the board starts empty, at `size`. */
  board?: RoundView;
  size?: number;
  /** The route that takes the board, and what else it takes. */
  path: string;
  fields?: object;
  onClose(): void;
}

/** A finished board waits for one more tap, so that the host can check it before the sand runs. */
export function BoardDialog({
  state,
  view,
  device,
  title,
  action,
  board,
  size,
  path,
  fields,
  onClose,
}: BoardDialogProps) {
  const texts = useTexts("page");
  const [typing, setTyping] = useState<Typing>(board ? typingOf(board) : emptyTyping(size));
  const [done, setDone] = useState<{ note?: string | undefined } | undefined>(undefined);
  const { lang } = board?.terms ?? view.settings;
  const whole = boardOf(typing.draft, useSite().dictionaries[lang]?.language);

  async function send(): Promise<void> {
    if (whole && (await device.ask(path, { ...fields, board: formatBoard(whole) }))) onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack board-dialog">
        {done && whole ? (
          <>
            <Tray board={whole} />
            {done.note && <p class="notice">{done.note}</p>}
            {state.problem && <Problem message={state.problem} />}
            <div class="pair">
              <button type="button" onClick={() => setDone(undefined)}>
                {texts.edit}
              </button>
              <button type="button" class="primary" onClick={send}>
                {action}
              </button>
            </div>
          </>
        ) : (
          <>
            <BoardEntry
              typing={typing}
              lang={lang}
              onChange={setTyping}
              onDone={(finished, { note }) => {
                setTyping(finished);
                setDone({ note });
              }}
            />
            <SizeMenu typing={typing} onChange={setTyping} />
          </>
        )}
      </div>
    </Dialog>
  );
}
