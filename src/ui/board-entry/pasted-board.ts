// The board parser, loaded only when there is something to parse.
import type { Board } from "../../engine/board/board.ts";
import { parseBoard } from "../../engine/board/parse.ts";
import { decodeText } from "../../engine/decode-text.ts";
import { MAX_HTTP_CELLS } from "../../engine/limits.ts";
import { linesOf } from "../../engine/typed-text.ts";
import { Refusal } from "../../refusal.ts";
import type { EngineTexts } from "../../texts/generated/types.ts";

/** A board with what to say of how it was read; or the cause, with the text on one line to mend. */
export type Pasted = { board: Board; note?: string | undefined } | { cause: string; text: string };

/** Reads a text or a file in any notation and encoding. */
export async function readPasted(source: string | File, lang: string | undefined, texts: EngineTexts): Promise<Pasted> {
  let text = "";
  try {
    text = typeof source === "string" ? source : decodeText(new Uint8Array(await source.arrayBuffer()));
    const board = parseBoard(text, { lang, maxCells: MAX_HTTP_CELLS });
    return { board, note: board.skippedTitle && texts.titleSkipped({ text: board.skippedTitle }) };
  } catch (error) {
    const cause = error instanceof Refusal ? error.explain(texts) : texts.notText;
    return { cause, text: linesOf(text.trim()).join(" / ") };
  }
}
