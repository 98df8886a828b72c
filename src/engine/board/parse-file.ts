import { type DecodeOptions, decodeText } from "../decode-text.ts";
import type { Board } from "./board.ts";
import { type ParseOptions, parseBoard } from "./parse.ts";

export interface BoardFileOptions extends ParseOptions, DecodeOptions {}

/** Reads a board from any of its notations: typed, pasted or as a file's bytes. */
export function parseBoardFile(source: string | Uint8Array, options: BoardFileOptions = {}): Board {
  return parseBoard(typeof source === "string" ? source : decodeText(source, options), options);
}
