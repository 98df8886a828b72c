// One hard piece of work, once, in a process of its own: nothing is compiled yet, and the memory is all its own.
import { readFileSync } from "node:fs";
import type { Board, Dictionary, SearchOptions } from "../../src/index.ts";
import { A_TO_Z } from "../../src/languages/fold.ts";
import { comb, randomBoard, rings, runsOfA, square } from "./boards.ts";
import { library, loadDictionary } from "./product.ts";

export interface Outcome {
  readonly result: string;
  readonly milliseconds: number;
  /** How far the work raised the process's peak, and the peak itself. */
  readonly addedMegabytes: number;
  readonly peakMegabytes: number;
}

const { Refusal, solve } = library;
const pack = (words: Iterable<string>) => library.Dictionary.fromWords(words);
const solving = (board: Board, dictionary: Dictionary, options?: SearchOptions) => () =>
  `${solve(board, dictionary, options).count.toLocaleString("en")} found`;

/** Each prepares its input and returns the work to be measured. */
const TRIALS = {
  "6×6 of A's, every run of A's a word": async () =>
    solving(
      square(6, () => "a"),
      pack(runsOfA(40)),
    ),
  "51×51 rings": async () => solving(rings(A_TO_Z), pack([A_TO_Z])),
  "51×51 rings, distinct": async () => solving(rings(A_TO_Z), pack([A_TO_Z]), { distinct: true }),
  "Hopeless: a 16×16 comb of A's": async () => solving(comb(16), pack(runsOfA(256))),
  "63×63 random letters": async () => solving(randomBoard(63, A_TO_Z), await loadDictionary()),
  "200×200 random letters": async () => solving(randomBoard(200, A_TO_Z), await loadDictionary()),
  "Open English, with its checksum": async () => opening(false),
  "Open English, verified by its hash": async () => opening(true),
  "Pack the Italian words": async () => {
    const words = [...(await loadDictionary("it"))];
    return () => `${pack(words).size.toLocaleString("en")} words`;
  },
};

function opening(verified: boolean) {
  const bytes = readFileSync(new URL("../../dist/dictionaries/en.bbd", import.meta.url));
  return () => {
    const { automaton } = library.Dictionary.fromBytes(bytes, { verified });
    return `${(bytes.length / 1e6).toFixed(2)} MB, ${automaton.buffer === bytes.buffer ? "in place" : "copied"}`;
  };
}

export type TrialName = keyof typeof TRIALS;
export const TRIAL_NAMES = Object.keys(TRIALS) as TrialName[];

export async function runTrial(name: TrialName): Promise<Outcome> {
  const work = await TRIALS[name]();
  const peak = () => process.resourceUsage().maxRSS / 1024;
  const before = { peak: peak(), clock: performance.now() };
  let result: string;
  try {
    result = work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    result = error.code;
  }
  const milliseconds = performance.now() - before.clock;
  return { result, milliseconds, addedMegabytes: peak() - before.peak, peakMegabytes: peak() };
}
