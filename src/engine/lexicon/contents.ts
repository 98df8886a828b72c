import type { FoldRule } from "../../languages/fold.ts";
import type { Alphabet } from "./alphabet.ts";
import type { Automaton } from "./automaton.ts";
import type { Flags } from "./flags.ts";
import type { Spellings } from "./spellings.ts";

/** What a dictionary is made of, however it was stored. */
export interface Contents {
  readonly words: number;
  readonly lang: string | undefined;
  readonly rule: FoldRule | undefined;
  readonly alphabet: Alphabet;
  readonly automaton: Automaton;
  readonly flags: Flags;
  readonly spellings: Spellings;
  /** For a list with accents and no language: the same list with the accents dropped. */
  readonly unaccented: Contents | undefined;
}

/** Long work as a generator: it yields wherever its caller may pause. */
export type Sliced<Result> = Generator<void, Result>;
