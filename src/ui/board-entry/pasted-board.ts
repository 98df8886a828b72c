// The board parser, loaded only when there is something to parse.
import { type LinkOptions, readLinkOptions } from "../../api/link-options.ts";
import type { Board } from "../../engine/board/board.ts";
import { parseBoard } from "../../engine/board/parse.ts";
import { decodeText } from "../../engine/decode-text.ts";
import { MAX_HTTP_CELLS } from "../../engine/limits.ts";
import { linesOf } from "../../engine/typed-text.ts";
import { findLanguage } from "../../languages/index.ts";
import { Refusal } from "../../refusal.ts";
import type { EngineTexts } from "../../texts/generated/types.ts";

export interface PastedBoard {
  readonly board: Board;
  /** What to say of how it was read. */
  readonly note?: string | undefined;
  /** Present when the text was a board's link. */
  readonly options?: LinkOptions | undefined;
}

/** A board; or the cause why there is none, with the text on one line to mend. */
export type Pasted = PastedBoard | { cause: string; text: string };

/** One of our links, with its query: `…/b/CAT-DOG?lang=fr` or `…/play?board=CAT-DOG`. */
const LINK = /\/b\/[^\s?#]+\?([^\s#<>"]+)|\?((?:[^\s#]*&)?board=[^\s#<>"]+)/;

/** Reads a text or a file in any notation and encoding. `known` are the values of `lang` that a link may name. */
export async function readPasted(
  source: string | File,
  lang: string | undefined,
  texts: EngineTexts,
  known: readonly string[],
): Promise<Pasted> {
  let text = "";
  try {
    text = typeof source === "string" ? source : decodeText(new Uint8Array(await source.arrayBuffer()), { lang });
    const query = LINK.exec(text)?.slice(1).find(Boolean);
    const link = query ? readLinkOptions(new URLSearchParams(query), known) : undefined;
    const folding = link ? findLanguage(link.options.lang)?.code : lang;
    const board = parseBoard(text, { lang: folding, maxCells: MAX_HTTP_CELLS });
    const note =
      link?.refusal?.explain(texts) ?? (board.skippedTitle && texts.titleSkipped({ text: board.skippedTitle }));
    return { board, note, options: link?.options };
  } catch (error) {
    const cause = error instanceof Refusal ? error.explain(texts) : texts.notText;
    return { cause, text: linesOf(text.trim()).join(" / ") };
  }
}
