import { decodeText } from "../engine/decode-text.ts";
import { linesOf, trimTyped } from "../engine/typed-text.ts";
import { fromFile } from "./bad-input.ts";

/** Far past the longest word, so the search refuses whatever is cut off here. */
const MOST_BYTES = 64 * 1024;

/** The first line of standard input that has text. It does not wait for more, since the writer may be waiting too. */
export async function readPrefix(): Promise<string> {
  const { stdin } = process;
  if (stdin.isTTY) process.stderr.write("Letters so far (or just Enter): ");
  let bytes = Buffer.alloc(0);
  for await (const chunk of stdin) {
    bytes = Buffer.concat([bytes, chunk]);
    if (stdin.isTTY || bytes.length > MOST_BYTES || hasWholeLine(bytes)) break;
  }
  const lines = linesOf(fromFile("standard input", () => decodeText(bytes)));
  return lines.map(trimTyped).find((line) => line !== "") ?? "";
}

function hasWholeLine(bytes: Buffer): boolean {
  const firstLetter = bytes.findIndex((byte) => byte > 0x20);
  return firstLetter >= 0 && bytes.includes("\n", firstLetter);
}
