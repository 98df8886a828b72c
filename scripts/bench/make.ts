import { SeededRandom } from "../../src/engine/game/random.ts";
import type { Dictionary } from "../../src/index.ts";
import { library } from "./product.ts";
import { printTable } from "./table.ts";

const SETS = 50;
const CASES = [
  { words: 6, size: 5 },
  { words: 8, size: 5 },
  { words: 10, size: 6 },
];

/** How often `makeBoard` fits a random set of everyday words of 4 to 7 letters, without and with a dictionary. */
export function benchMake(dictionary: Dictionary): void {
  const pool = [...dictionary].filter((word) => {
    const listing = word.length >= 4 && word.length <= 7 ? dictionary.lookup(word) : undefined;
    return listing?.common && !listing.offensive;
  });
  const cases = [false, true].flatMap((isScreened) => CASES.map((each) => ({ ...each, isScreened })));
  const rows = cases.map(({ words, size, isScreened }) => {
    const random = new SeededRandom(`${words} words`);
    const trials = Array.from({ length: SETS }, (_, seed) => {
      const given = Array.from({ length: words }, () => random.pick(pool));
      const start = performance.now();
      const made = library.makeBoard(given, { size, seed: `${seed}`, dictionary: isScreened ? dictionary : undefined });
      const milliseconds = Math.round(performance.now() - start);
      const invalid = made.words.find(({ word }) => !library.check(made.board, dictionary, word).valid);
      if (invalid) throw new Error(`“${invalid.word}” is not valid on ${library.formatBoard(made.board)}.`);
      return { milliseconds, fits: made.missing.length === 0 };
    });
    const times = trials.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
    const fitted = trials.filter(({ fits }) => fits).length;
    const name = `${words} on ${size}×${size}${isScreened ? ", no offensive word" : ""}`;
    return [name, `${fitted} of ${SETS}`, times[SETS >> 1]!, times.at(-1)!];
  });
  printTable("Boards made from words", [["Words", "All fit", "Median ms", "Slowest ms"], ...rows]);
}
