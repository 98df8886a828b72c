// The board parser, loaded only when there is something to parse.
import { MAX_HTTP_CELLS } from "../../app/limits.ts";
import type { Board } from "../../board/board.ts";
import { parseBoard } from "../../board/parse.ts";
import { decodeText } from "../../decode-text.ts";
import { Refusal } from "../../refusal.ts";
import type { EngineTexts } from "../../texts/engine/en.ts";
import { linesOf } from "../../typed-text.ts";

/** A board from a text or a file in any notation and encoding; or the cause, with the text on one line to mend. */
export async function readPasted(
  source: string | File,
  lang: string | undefined,
  texts: EngineTexts,
): Promise<{ board: Board } | { problem: string; text: string | undefined }> {
  let text: string | undefined;
  try {
    text = typeof source === "string" ? source : decodeText(new Uint8Array(await source.arrayBuffer()));
    return { board: parseBoard(text, { lang, maxCells: MAX_HTTP_CELLS }) };
  } catch (error) {
    const problem = error instanceof Refusal ? error.explain(texts) : texts.notText;
    return { problem, text: text && linesOf(text.trim()).join(" / ") };
  }
}
