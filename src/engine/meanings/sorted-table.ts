// How meanings are stored: lines of text, sorted by their UTF-8 bytes and searched where they lie. Nothing is parsed on
// opening, so a cold request pays only for the lines that it reads.
//
//   meanings VERSION BYTES-AFTER-THIS-LINE
//   KEY <tab> FIELD|FIELD <tab> FIELD|FIELD
import { Refusal } from "../../refusal.ts";

/** Raise this when the layout of a table or of its rows changes. */
export const MEANINGS_VERSION = 3;

const NEWLINE = 10;
const MAX_HEADER_BYTES = 32;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** The fields of one cell. Empty ones at the end are left out. */
export type Row = readonly string[];

export class SortedTable {
  readonly #lines: Uint8Array;

  /** Refuses bytes that are cut short, of another version or no table at all. */
  constructor(bytes: Uint8Array) {
    const [header = "", version, length] = /^meanings (\d+) (\d+)\n/.exec(decode(bytes, 0, MAX_HEADER_BYTES)) ?? [];
    if (version && Number(version) !== MEANINGS_VERSION) {
      throw new Refusal("dictionary-unavailable", (texts) =>
        texts.unknownFormat({ version: Number(version), supported: MEANINGS_VERSION }),
      );
    }
    this.#lines = bytes.subarray(header.length);
    if (this.#lines.length !== Number(length)) throw new Refusal("dictionary-unavailable", (texts) => texts.damaged);
  }

  rowsOf(key: string): Row[] {
    const lines = this.#lines;
    const wanted = encoder.encode(`${key}\t`);
    // Both bounds are always the start of a line.
    let low = 0;
    let high = lines.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const start = middle === 0 ? 0 : lines.lastIndexOf(NEWLINE, middle - 1) + 1;
      const end = lines.indexOf(NEWLINE, middle) + 1 || lines.length;
      let same = 0;
      while (same < wanted.length && wanted[same] === lines[start + same]) same++;
      if (same === wanted.length) {
        const cells = decode(lines, start + same, end - 1).split("\t");
        return cells.map((cell) => cell.split("|"));
      }
      if ((lines[start + same] ?? 0) < (wanted[same] ?? 0)) low = end;
      else high = start;
    }
    return [];
  }
}

const decode = (bytes: Uint8Array, start: number, end: number) => decoder.decode(bytes.subarray(start, end));
