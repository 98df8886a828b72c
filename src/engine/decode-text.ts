import { windows1252toString } from "@exodus/bytes/single-byte.js";
import { Refusal } from "../refusal.ts";
import { MAX_LIST_BYTES } from "./limits.ts";

/** A file's text, whether it was saved as UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_LIST_BYTES) throw listTooLarge();
  // In UTF-16 with no mark, the zero half of each line end or Latin letter gives the byte order away.
  const sample = bytes.subarray(0, 4096);
  const zeros = sample.reduce((sum, byte, index) => (byte === 0 ? sum + (index % 2 ? 1 : -1) : sum), 0);
  const hasZeros = bytes.length % 2 === 0 && Math.abs(zeros) >= Math.max(2, sample.length / 64);
  const mark = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  const utf16 = mark ?? (hasZeros ? (zeros > 0 ? "utf-16le" : "utf-16be") : undefined);

  let text: string;
  try {
    text = new TextDecoder(utf16 ?? "utf-8", { fatal: !utf16, ignoreBOM: false }).decode(bytes);
  } catch {
    // Node 20's own decoder reads Windows-1252 as Latin-1, which has no œ.
    text = windows1252toString(bytes);
  }
  if (text.includes("\0")) throw new Refusal("bad-parameter", (texts) => texts.notText);
  return text;
}

export function listTooLarge(): Refusal {
  return new Refusal("too-large", (texts) => texts.listTooLarge({ mebibytes: MAX_LIST_BYTES / 2 ** 20 }));
}
