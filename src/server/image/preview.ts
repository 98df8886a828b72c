import { withQuery } from "../../api/address.ts";
import { type Board, formatBoard } from "../../engine/board/board.ts";
import { isSize } from "../../engine/game/sizes.ts";
import { canDraw, sizeOf } from "../../picture/scene.ts";
import type { PreviewImage } from "../../ui/page.ts";
import type { AppContext } from "../env.ts";

/** For the preview of a board's link. It shows no word, whatever the link asks. */
export function boardPreview(c: AppContext, board: Board): PreviewImage {
  return canDraw(board) ? preview(c, board, { board: formatBoard(board) }) : hiddenPreview(c, board);
}

/** For a game's link: the friend must not see the letters before the clock starts. */
export function hiddenPreview(c: AppContext, shape: Pick<Board, "rows" | "columns">): PreviewImage {
  const { rows, columns } = shape;
  if (rows === columns && isSize(rows)) return preview(c, shape, { size: `${rows}` });
  const blank = { rows, columns, tiles: Array<string>(rows * columns).fill("x") };
  return preview(c, shape, { board: formatBoard(blank), hidden: "1" });
}

function preview(c: AppContext, shape: Pick<Board, "rows" | "columns">, fields: Record<string, string>): PreviewImage {
  const { width, height } = sizeOf(shape);
  return { url: new URL(withQuery("/api/image", fields), c.req.url).href, width, height };
}
