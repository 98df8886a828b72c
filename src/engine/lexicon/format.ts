// A dictionary as bytes: packed, to be searched where it lies, or compact, to be sent. See docs/format.md.
import type { FoldRule } from "../../languages/fold.ts";
import { MAX_LIST_BYTES } from "../limits.ts";
import { Alphabet, MASK_BITS, MAX_SYMBOLS } from "./alphabet.ts";
import { type AutomatonSize, compactAutomaton, expandAutomaton } from "./compact-automaton.ts";
import { compactFlags, compactSpellings, expandFlags, expandSpellings } from "./compact-words.ts";
import type { Contents, Sliced } from "./contents.ts";
import {
  asNumbers,
  damaged,
  FORMAT_VERSION,
  framedLength,
  joinSections,
  type Section,
  splitSections,
} from "./sections.ts";

export { isPacked } from "./sections.ts";

/** The first section, as JSON. */
interface Description {
  readonly words: number;
  readonly letters: readonly string[];
  readonly bits?: readonly number[] | undefined;
  readonly lang?: string | undefined;
  readonly rule?: FoldRule | undefined;
  /** In the packed form: the ranks of the basic words. */
  readonly basic?: readonly number[] | undefined;
  /** Present in the compact form. */
  readonly compact?: AutomatonSize | undefined;
}

type Body = Pick<Contents, "automaton" | "flags" | "spellings">;

const NOTHING = new Uint8Array();
/** A list with no language holds a plainer copy of itself, and a Turkish one a copy within that. */
const MOST_NESTED_COPIES = 2;

/** It is a file of version 1, which every release opens, unless its letters share bits or it has two copies. */
export function writePacked(contents: Contents): Uint8Array<ArrayBuffer> {
  const { alphabet, unaccented } = contents;
  const version = alphabet.sharedBits || unaccented?.alphabet.sharedBits || unaccented?.unaccented ? FORMAT_VERSION : 1;
  return joinSections(version, packedSections(contents, unaccented ? writePacked(unaccented) : NOTHING));
}

export function packedLength(contents: Contents): number {
  const { unaccented } = contents;
  return framedLength(packedSections(contents, NOTHING)) + (unaccented ? packedLength(unaccented) : 0);
}

function packedSections(contents: Contents, unaccented: Uint8Array): Section[] {
  const { automaton, flags, spellings } = contents;
  const { blocks, runs, patternStarts, patternText } = spellings;
  const description = describe(contents, flags.basic.length > 0 ? { basic: flags.basic } : {});
  return [description, automaton, flags.pairs, blocks, runs, patternStarts, patternText, unaccented];
}

export function writeCompact(contents: Contents): Uint8Array<ArrayBuffer> {
  const { size, edges, targets } = compactAutomaton(contents.automaton, contents.alphabet);
  return joinSections(FORMAT_VERSION, [
    describe(contents, { compact: size }),
    edges,
    targets,
    compactFlags(contents.flags, contents.words),
    ...compactSpellings(contents.spellings),
    contents.unaccented ? writeCompact(contents.unaccented) : NOTHING,
  ]);
}

function describe({ words, alphabet, lang, rule }: Contents, more: Partial<Description>): Uint8Array {
  const description: Description = { words, letters: alphabet.letters, bits: alphabet.sharedBits, lang, rule, ...more };
  return new TextEncoder().encode(JSON.stringify(description));
}

/** Reads either form. The packed one stays in the bytes' memory, which must start at a multiple of four. */
export function* readContents(bytes: Uint8Array, verified: boolean, depth = 0): Sliced<Contents> {
  const next = splitSections(bytes, verified);
  const description = readDescription(next());
  const { words, letters, bits, lang, rule, compact } = description;
  const alphabet = new Alphabet(letters, bits);
  const body = compact ? yield* readCompact(next, words, alphabet, compact) : readPacked(next, description);
  const copy = next();
  const unaccented =
    copy.length > 0 && depth < MOST_NESTED_COPIES ? yield* readContents(copy, true, depth + 1) : undefined;
  return { words, lang, rule, alphabet, ...body, unaccented };
}

function readPacked(next: () => Uint8Array, { words, basic = [] }: Description): Body {
  const numbers = () => asNumbers(next());
  const automaton = numbers();
  const pairs = next();
  const spellings = { blocks: numbers(), runs: numbers(), patternStarts: numbers(), patternText: next() };
  if (Math.ceil(words / 4) !== pairs.length) throw damaged();
  return { automaton, spellings, flags: { pairs, basic } };
}

function* readCompact(next: () => Uint8Array, words: number, alphabet: Alphabet, size: AutomatonSize): Sliced<Body> {
  const automaton = yield* expandAutomaton({ size, edges: next(), targets: next() }, alphabet, words);
  const flags = expandFlags(next(), words);
  yield;
  return { automaton, flags, spellings: yield* expandSpellings([next(), next(), next()], words) };
}

function readDescription(json: Uint8Array): Description {
  try {
    const description: Description = JSON.parse(new TextDecoder().decode(json));
    if (isSound(description)) return description;
  } catch {
    // Whatever the fault in the description, the refusal is the same.
  }
  throw damaged();
}

function isSound({ words, letters, bits, rule, basic }: Description): boolean {
  const isBelow = (limit: number) => (value: number) => Number.isInteger(value) && value >= 0 && value < limit;
  return (
    isBelow(MAX_LIST_BYTES)(words) &&
    letters.every((letter) => typeof letter === "string") &&
    (!basic || basic.every(isBelow(words))) &&
    (!rule || typeof rule.alphabet === "string") &&
    (!bits || (bits.length === letters.length && bits.length <= MAX_SYMBOLS && bits.every(isBelow(MASK_BITS))))
  );
}
