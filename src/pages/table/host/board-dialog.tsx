import { useState } from "preact/hooks";
import { formatBoard } from "../../../engine/board/board.ts";
import type { RoundView } from "../../../engine/game/table/view.ts";
import { BoardEntry } from "../../../ui/board-entry/board-entry.tsx";
import { SizeMenu } from "../../../ui/board-entry/keys.tsx";
import { boardOf, emptyTyping, type Typing, typingOf } from "../../../ui/board-entry/typing.ts";
import { Dialog } from "../../../ui/dialog/dialog.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import { Tray } from "../../../ui/tray/tray.tsx";
import type { SeatedProps } from "../props.ts";

interface BoardDialogProps extends SeatedProps {
  title: string;
  action: string;
  /** The round whose board is to be corrected. Without it the board starts empty, at `size`. */
  board?: RoundView;
  size?: number;
  /** Resolves to nothing if the board was refused. */
  onBoard(board: string): Promise<unknown>;
  onClose(): void;
}

/** A finished board waits for one more tap, so that the host can check it before the sand runs. */
export function BoardDialog({ state, view, title, action, board, size, onBoard, onClose }: BoardDialogProps) {
  const texts = useTexts("page");
  const [typing, setTyping] = useState<Typing>(board ? typingOf(board) : emptyTyping(size));
  const [done, setDone] = useState<{ note?: string | undefined } | undefined>(undefined);
  const { lang } = board?.terms ?? view.settings;
  const whole = boardOf(typing.draft, useSite().dictionaries[lang]?.language);

  async function send(): Promise<void> {
    if (whole && (await onBoard(formatBoard(whole)))) onClose();
  }

  return (
    <Dialog title={title} holdsWork onClose={onClose}>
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
