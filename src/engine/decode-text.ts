import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { listFactsOf } from "../languages/list-facts.ts";
import { Refusal } from "../refusal.ts";
import { MAX_LIST_BYTES } from "./limits.ts";
import { excerpt } from "./typed-text.ts";

export interface DecodeOptions {
  /** The language whose Windows saved the file, if it is not UTF-8. */
  lang?: string | undefined;
  /** A label such as `iso-8859-2`, for a file with no byte order mark. */
  encoding?: string | undefined;
}

const READABLE = /^(?:utf-|windows-|iso-8859-|koi8-|ibm866|macintosh|x-mac-)/;

/** A file's text: by its byte order mark, or else in `encoding`, in UTF-8 or in the language's Windows code page. */
export function decodeText(bytes: Uint8Array, { lang, encoding }: DecodeOptions = {}): string {
  if (bytes.length > MAX_LIST_BYTES) throw listTooLarge();
  if (encoding !== undefined && !READABLE.test(normalizeEncoding(encoding) ?? "")) {
    throw new Refusal("bad-parameter", (texts) => texts.unknownEncoding({ encoding: excerpt(encoding) }));
  }
  const text = legacyHookDecode(bytes, encoding ?? (isUnicode(bytes) ? "utf-8" : listFactsOf(lang).codePage));
  if (text.includes("\0")) throw new Refusal("bad-parameter", (texts) => texts.notText);
  return text;
}

/** Whether the bytes have a byte order mark or are UTF-8, so that no code page has to be assumed. */
export function isUnicode(bytes: Uint8Array): boolean {
  if (getBOMEncoding(bytes)) return true;
  try {
    new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

export function listTooLarge(): Refusal {
  return new Refusal("too-large", (texts) => texts.listTooLarge({ mebibytes: MAX_LIST_BYTES / 2 ** 20 }));
}
