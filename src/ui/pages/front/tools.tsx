import { type Board, formatBoard } from "../../../engine/board/board.ts";
import type { PageTexts } from "../../../texts/en/page.ts";
import type { Reader } from "../../../texts/readers.ts";
import { type BoardOptions, optionFields, pagePath, withQuery } from "../../address.ts";
import { SizeMenu } from "../../components/board-entry.tsx";
import { Icon } from "../../components/icon.tsx";
import type { Draft } from "../../components/tray.tsx";

/** The buttons above the tray: those for a draft while one is being entered, else those for the board. */
export function Tools({ texts, draft }: { texts: PageTexts; draft: Draft | undefined }) {
  const tool = (action: string, icon: Parameters<typeof Icon>[0]["name"], text: string) => (
    <button type="button" class="quiet tool" data-action={action}>
      <Icon name={icon} />
      <span>{text}</span>
    </button>
  );
  return (
    <>
      {draft && <SizeMenu texts={texts} draft={draft} />}
      {tool("new", "plus", texts.newBoard)}
      {!draft && [
        tool("edit", "edit", texts.edit),
        tool("rotate", "rotate", texts.rotate),
        tool("share", "share", texts.share),
      ]}
    </>
  );
}

interface GameLinksProps {
  texts: PageTexts;
  board: Board | undefined;
  options: BoardOptions;
  reader?: Reader | undefined;
}

export function GameLinks({ texts, board, options, reader }: GameLinksProps) {
  if (!board) return null;
  const fields = { board: formatBoard(board), ...optionFields(options) };
  return (
    <>
      <a class="button quiet" href={withQuery(pagePath("play", reader), fields)}>
        {texts.playBoard}
      </a>
      <a class="button quiet" href={withQuery(pagePath("score", reader), fields)}>
        {texts.scoreBoard}
      </a>
    </>
  );
}
