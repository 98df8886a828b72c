import { roll } from "../../src/engine/game/dice.ts";
import { SeededRandom } from "../../src/engine/game/random.ts";
import { solve } from "../../src/engine/search/solve.ts";
import { readCommitted } from "./committed.ts";

const BOARDS = 200;
const WORDS = 100;

/**
 * Words of three letters or more to label, each as likely as it is on rolled 4×4 boards: of all finds, and of the
 * everyday ones that hints lead to. A seed whose sample has led to a correction no longer measures anything.
 */
export function sampleOf(lang: string, seed: string): { finds: string[]; hinted: string[] } {
  const dictionary = readCommitted(lang);
  const boards = Array.from({ length: BOARDS }, (_, index) => roll({ seed: `${seed} ${index}`, lang }));
  const finds = boards.flatMap((board) => solve(board, dictionary, { min: 3 }).words);
  const random = new SeededRandom(seed);
  const draw = (from: typeof finds) =>
    Array.from({ length: WORDS }, () => random.pick(from)).map(({ word, spellings }) => spellings?.join("/") ?? word);
  return { finds: draw(finds), hinted: draw(finds.filter(({ common }) => common)) };
}
