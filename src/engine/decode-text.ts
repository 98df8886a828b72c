import { Refusal } from "../refusal.ts";
import { MAX_LIST_BYTES } from "./limits.ts";

/** Windows-1252 from 0x80 to 0x9f, where it parts from Latin-1. Runtimes disagree on this range or lack the encoding. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Enough of a file's start to tell its encoding. */
const SAMPLE_BYTES = 4096;

/** A file's text, whether it was saved as UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_LIST_BYTES) throw listTooLarge();
  const text = decodeUtf16(bytes) ?? decodeUtf8(bytes) ?? decodeWindows1252(bytes);
  if (text.includes("\0")) throw new Refusal("bad-parameter", (texts) => texts.notText);
  return text;
}

export function listTooLarge(): Refusal {
  return new Refusal("too-large", (texts) => texts.listTooLarge(MAX_LIST_BYTES / 2 ** 20));
}

function decodeUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  // With no mark, the zero half of each line end or Latin letter gives the byte order away.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = [0, 1].map((half) => sample.filter((byte, index) => byte === 0 && index % 2 === half).length);
  const [even = 0, odd = 0] = zeros;
  const isPlainly = bytes.length % 2 === 0 && Math.abs(even - odd) >= Math.max(2, sample.length / 64);
  return isPlainly ? new TextDecoder(odd > even ? "utf-16le" : "utf-16be").decode(bytes) : undefined;
}

function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeWindows1252(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes).map((byte) => (byte >> 5 === 4 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte));
  return new TextDecoder("utf-16le").decode(new Uint8Array(units.buffer));
}
