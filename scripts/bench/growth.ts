// Whether reading a board or a list takes time in step with its length, for texts that repeat one odd piece.
import fc from "fast-check";
import { oddText, PIECES } from "../fuzz/odd-texts.ts";
import { library } from "./product.ts";
import { printTable } from "./table.ts";
import { time } from "./timing.ts";

const LENGTH = 24_000;
const SHORTER = 8;
const SAMPLES = 100;
/** A text that is read quicker than this is not worth a ratio, which would be noise. */
const PLAINLY_QUICK_US = 5_000;

/** A start, a unit that is repeated, and an end. */
type Pumped = [string, string, string];

const spellings = Array.from({ length: LENGTH / 4 }, (_, n) =>
  Array.from({ length: 7 }, (_, at) => "aáàâ"[(n >> (2 * at)) & 3]).join(""),
);

/** Each of these once took time in the square of its length. */
const COSTLY: Pumped[] = [
  ["cat", "\r", "dog"],
  ["cat\na", "\u0301\u0323", ""],
  [spellings.join("\n"), "\n", ""],
];

const READERS = {
  "A board": (text: string) => library.parseBoard(text),
  "A list": (text: string) => library.Dictionary.fromWords(library.readWordList(text).words),
};

function timeOf(read: (text: string) => unknown, [start, unit, end]: Pumped, share: number): number {
  const text = start.slice(0, start.length * share + 100) + unit.repeat((LENGTH * share) / unit.length) + end;
  return time([text], () => {
    try {
      read(text);
    } catch (error) {
      if (!(error instanceof library.Refusal)) throw error;
    }
    return 0;
  }).microseconds;
}

export function benchGrowth(): void {
  const piece = fc.constantFrom(...PIECES, "\u0301\u0323");
  const pumped = fc.tuple(oddText, fc.string({ unit: piece, minLength: 1, maxLength: 3 }), piece);
  const texts = [...COSTLY, ...fc.sample(pumped, { seed: 2026, numRuns: SAMPLES })];
  const rows = Object.entries(READERS).map(([name, read]) => {
    const timed = texts.map((text) => ({ text, long: timeOf(read, text, 1) }));
    const slow = timed.filter(({ long }) => long > PLAINLY_QUICK_US);
    const ratios = slow.map(({ text, long }) => long / timeOf(read, text, 1 / SHORTER));
    const longest = Math.max(...timed.map(({ long }) => long));
    return [name, Math.round(longest / 1000), slow.length > 0 ? `${Math.max(...ratios).toFixed(1)}×` : "–"];
  });
  printTable(
    `${texts.length} texts of ${LENGTH} characters. In step with the length is ${SHORTER}×; its square is ${SHORTER ** 2}×`,
    [["Read as", "Slowest, ms", `Most time against a text ${SHORTER} times shorter`], ...rows],
  );
}
