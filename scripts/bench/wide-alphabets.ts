// The same words and boards in wider alphabets, against A–Z.
import { SeededRandom } from "../../src/engine/game/random.ts";
import type { Board, Dictionary } from "../../src/index.ts";
import { A_TO_Z } from "../../src/languages/fold.ts";
import type { BoardSet } from "./boards.ts";
import { library } from "./product.ts";
import { printTable } from "./table.ts";
import { microseconds, sideBySide, time, timesFaster } from "./timing.ts";

const WIDTHS = [29, 42, 64];
/** Russian and Armenian letters, which have no accents to drop. */
const LETTERS = [..."абвгдежзиклмнопрстуфхцчшщъыьэюяաբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւ"];
/** The percentage of words that come a second time, with one of the added letters in place of one of their own. */
const ADDED_PERCENT = [1, 20];

interface Contest {
  readonly dictionary: Dictionary;
  readonly boards: readonly Board[];
}

/** A–Z become letters from all over the wider alphabet. The boards keep their words, so the totals must agree. */
function widen({ dictionary, boards }: Contest, width: number, percent: number): Contest {
  const random = new SeededRandom(`${width}`);
  const own = [...A_TO_Z].map((_, index) => LETTERS[Math.floor((index * width) / A_TO_Z.length)]!);
  const added = LETTERS.slice(0, width).filter((letter) => !own.includes(letter));
  const respell = (text: string) => [...text].map((letter) => own[A_TO_Z.indexOf(letter)]!);
  const words = [...dictionary].flatMap((word) => {
    const letters = respell(word);
    if (random.below(100) >= percent) return letters.join("");
    return [letters.join(""), letters.with(random.below(word.length), added[random.below(added.length)]!).join("")];
  });
  return {
    dictionary: library.Dictionary.fromWords(words),
    boards: boards.map((board) => ({ ...board, tiles: board.tiles.map((tile) => respell(tile).join("")) })),
  };
}

export function benchWideAlphabets(set: BoardSet, english: Dictionary): void {
  const plain = { dictionary: english, boards: set.lines.map((line) => library.parseBoard(line, { qu: true })) };
  const contests = [plain, ...ADDED_PERCENT.flatMap((percent) => WIDTHS.map((width) => widen(plain, width, percent)))];
  const timings = sideBySide(
    contests.map(
      ({ dictionary, boards }) =>
        () =>
          time(boards, (board) => library.tally(board, dictionary, { rules: "classic" }).points),
    ),
  );
  printTable(`tally on ${set.name} in wider alphabets, where further words use the added letters`, [
    ["Letters", "Words", "Total points", "µs", "Time against A–Z"],
    ...timings.map((timing, index) => [
      contests[index]!.dictionary.alphabet.letters.length,
      contests[index]!.dictionary.size,
      timing.total,
      microseconds(timing),
      timesFaster(timings[0]!, timing),
    ]),
  ]);
}
