// The frame of a dictionary file: a header and its sections. docs/format.md describes it.
import { Refusal } from "../../refusal.ts";

/** The newest version. Raise it when the layout changes, and keep reading every version that was released. */
export const FORMAT_VERSION = 2;

/** 0x89 and "BBD". The first byte is one that no text file starts with. */
const MAGIC = 0x44_42_42_89;

/** The header, in 32-bit numbers. The length in bytes of each section ends it. */
const HEADER = { magic: 0, version: 1, checksum: 2, sectionLengths: 3 };
const SECTIONS = 8;
const HEADER_BYTES = (HEADER.sectionLengths + SECTIONS) * 4;

export type Section = Uint8Array | Int32Array;

const padded = (bytes: number) => Math.ceil(bytes / 4) * 4;

export const asNumbers = (bytes: Uint8Array): Int32Array =>
  new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
export const damaged = (): Refusal => new Refusal("dictionary-unavailable", (texts) => texts.damaged);

/** Whether the bytes start as a dictionary file does, which tells it from a word list. */
export function isPacked(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && new DataView(bytes.buffer, bytes.byteOffset).getInt32(0, true) === MAGIC;
}

/** The size of the file that holds these sections. */
export function framedLength(sections: readonly Section[]): number {
  return sections.reduce((sum, section) => sum + padded(section.byteLength), HEADER_BYTES);
}

export function joinSections(version: number, sections: readonly Section[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(framedLength(sections));
  const numbers = asNumbers(bytes);
  let offset = HEADER_BYTES;
  for (const [index, section] of sections.entries()) {
    numbers[HEADER.sectionLengths + index] = section.byteLength;
    bytes.set(new Uint8Array(section.buffer, section.byteOffset, section.byteLength), offset);
    offset += padded(section.byteLength);
  }
  numbers.set([MAGIC, version, checksum(numbers)]);
  return bytes;
}

/**
 * Checks a file, and returns a function that gives each section in turn, as a view of the same memory. The bytes
 * must start at a multiple of four.
 */
export function splitSections(bytes: Uint8Array, verified: boolean): () => Uint8Array {
  if (!isPacked(bytes)) throw new Refusal("dictionary-unavailable", (texts) => texts.notPacked);
  const numbers = asNumbers(bytes);
  const version = numbers[HEADER.version] ?? FORMAT_VERSION;
  if (version < 1 || version > FORMAT_VERSION) {
    throw new Refusal("dictionary-unavailable", (texts) => texts.unknownFormat({ version, supported: FORMAT_VERSION }));
  }

  const sections: Uint8Array[] = [];
  let offset = HEADER_BYTES;
  for (let index = 0; index < SECTIONS; index++) {
    const length = numbers[HEADER.sectionLengths + index]! >>> 0;
    sections.push(bytes.subarray(offset, offset + length));
    offset += padded(length);
  }
  if (offset > bytes.length)
    throw new Refusal("dictionary-unavailable", (texts) => texts.cutShort({ bytes: bytes.length }));
  if (offset < bytes.length || (!verified && checksum(numbers) !== numbers[HEADER.checksum])) throw damaged();
  return () => sections.shift()!;
}

/** Covers everything after the checksum's own place. Each step is reversible, so one changed number always shows. */
function checksum(numbers: Int32Array): number {
  let sum = 0;
  for (let index = HEADER.checksum + 1; index < numbers.length; index++) {
    sum = Math.imul(sum ^ numbers[index]!, 0x9e3779b1);
    sum ^= sum >>> 15;
  }
  return sum;
}
