// The packed dictionary as bytes. docs/format.md describes the layout.
import type { FoldRule } from "../../languages/fold.ts";
import { Refusal } from "../../refusal.ts";
import type { Automaton } from "./automaton.ts";
import type { Flags } from "./flags.ts";
import type { Spellings } from "./spellings.ts";

/** Raise this when the layout changes, and keep reading every version that was released. */
export const FORMAT_VERSION = 1;

/** 0x89 and "BBD". The first byte is one that no text file starts with. */
const MAGIC = 0x44_42_42_89;

/** The header, in 32-bit numbers. The length in bytes of each section follows it. */
const HEADER = { magic: 0, version: 1, checksum: 2, sectionLengths: 3 };
const SECTIONS = 8;
const HEADER_BYTES = (HEADER.sectionLengths + SECTIONS) * 4;

export interface Description {
  readonly words: number;
  readonly letters: readonly string[];
  readonly lang?: string | undefined;
  readonly rule?: FoldRule | undefined;
}

export interface Contents {
  readonly description: Description;
  readonly automaton: Automaton;
  readonly flags: Flags;
  readonly spellings: Spellings;
  /** For a list with accents and no language: the same list packed with the accents dropped. Otherwise empty. */
  readonly unaccented: Uint8Array;
}

const padded = (bytes: number) => Math.ceil(bytes / 4) * 4;
const asNumbers = (bytes: Uint8Array) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
const damaged = () => new Refusal("dictionary-unavailable", (texts) => texts.damaged);

/** Whether the bytes start as a packed dictionary does, which tells it from a word list. */
export function isPacked(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && new DataView(bytes.buffer, bytes.byteOffset).getInt32(0, true) === MAGIC;
}

export function pack({ description, automaton, flags, spellings, unaccented }: Contents): Uint8Array<ArrayBuffer> {
  const { blocks, runs, patternStarts, patternText } = spellings;
  const json = new TextEncoder().encode(JSON.stringify(description));
  const sections = [json, automaton, flags, blocks, runs, patternStarts, patternText, unaccented];
  const bytes = new Uint8Array(sections.reduce((sum, section) => sum + padded(section.byteLength), HEADER_BYTES));
  const numbers = asNumbers(bytes);
  let offset = HEADER_BYTES;
  for (const [index, section] of sections.entries()) {
    numbers[HEADER.sectionLengths + index] = section.byteLength;
    bytes.set(new Uint8Array(section.buffer, section.byteOffset, section.byteLength), offset);
    offset += padded(section.byteLength);
  }
  numbers.set([MAGIC, FORMAT_VERSION, checksum(numbers)]);
  return bytes;
}

/** Views of the sections, which share the bytes' memory. The bytes must start at a multiple of four. */
export function unpack(bytes: Uint8Array, verified: boolean): Contents {
  if (!isPacked(bytes)) throw new Refusal("dictionary-unavailable", (texts) => texts.notPacked);
  const numbers = asNumbers(bytes);
  const version = numbers[HEADER.version] ?? FORMAT_VERSION;
  if (version !== FORMAT_VERSION) {
    throw new Refusal("dictionary-unavailable", (texts) => texts.unknownFormat(version, FORMAT_VERSION));
  }

  let offset = HEADER_BYTES;
  let index = HEADER.sectionLengths;
  const nextSection = () => {
    const start = offset;
    const length = numbers[index++]! >>> 0;
    offset += padded(length);
    if (offset > bytes.length) throw new Refusal("dictionary-unavailable", (texts) => texts.cutShort(bytes.length));
    return bytes.subarray(start, start + length);
  };
  const json = nextSection();
  const automaton = asNumbers(nextSection());
  const flags = nextSection();
  const spellings = {
    blocks: asNumbers(nextSection()),
    runs: asNumbers(nextSection()),
    patternStarts: asNumbers(nextSection()),
    patternText: nextSection(),
  };
  const unaccented = nextSection();

  if (offset !== bytes.length || (!verified && checksum(numbers) !== numbers[HEADER.checksum])) throw damaged();
  return { description: readDescription(json, flags), automaton, flags, spellings, unaccented };
}

function readDescription(json: Uint8Array, flags: Flags): Description {
  try {
    const description: Description = JSON.parse(new TextDecoder().decode(json));
    const { words, letters, rule } = description;
    const texts = [...letters, rule ? rule.alphabet : ""];
    if (Math.ceil(words / 4) === flags.length && texts.every((text) => typeof text === "string")) return description;
  } catch {
    // Whatever the fault in the description, the refusal is the same.
  }
  throw damaged();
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
