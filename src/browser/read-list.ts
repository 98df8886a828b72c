// Reads a list that was pasted or chosen as a file. It brings the reader with it, so pages load it late.
import { decodeText, isUnicode, listTooLarge } from "../engine/decode-text.ts";
import { isWorkbook, workbookText } from "../engine/lexicon/list-reading/workbook.ts";
import { type ListOptions, type ListReading, readList } from "../engine/lexicon/word-list.ts";
import { MAX_LIST_BYTES } from "../engine/limits.ts";
import { listFactsOf } from "../languages/list-facts.ts";
import { attempt, Refusal } from "../refusal.ts";

/** A file's text if it says how it is encoded, or else its bytes, which only a language can decode. */
export async function contentOf(file: File): Promise<string | Uint8Array> {
  if (file.size > MAX_LIST_BYTES) throw listTooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isWorkbook(bytes)) return workbookText(bytes);
  return isUnicode(bytes) ? decodeText(bytes) : bytes;
}

/** A Russian teacher's Windows saves her English list in its own code page, so the reader's is tried first. */
export function readContent(content: string | Uint8Array, options: ListOptions, reader: string): ListReading {
  if (typeof content === "string") return readList(content, options);
  const inReaders = attempt(() => readList(content, { ...options, likelyCodePage: listFactsOf(reader).codePage }));
  return inReaders instanceof Refusal ? readList(content, options) : inReaders;
}
