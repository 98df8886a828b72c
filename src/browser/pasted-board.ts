// The board parser, loaded only when there is something to parse.

import type { Board } from "../engine/board/board.ts";
import { parseBoard } from "../engine/board/parse.ts";
import { decodeText } from "../engine/decode-text.ts";
import { linesOf } from "../engine/typed-text.ts";
import { Refusal } from "../refusal.ts";
import { MAX_HTTP_CELLS } from "../server/limits.ts";
import type { EngineTexts } from "../texts/en/engine.ts";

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
