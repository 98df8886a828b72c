import fc from "fast-check";
import { neighbours } from "../../../src/engine/board/board.ts";
import { RULE_NAMES } from "../../../src/engine/search/rules.ts";
import { Dictionary, parseBoard } from "../../../src/index.ts";

export const SEEDED = { seed: 6, numRuns: 200 };

export const BOARD = parseBoard("OEET-SPAG-JNEL-VERC");
export const DICTIONARY = Dictionary.fromWords([
  ..."so pa age clean cleaner lean open pager panel speak team".split(" "),
  { word: "neap", common: false },
  { word: "peat", common: true, offensive: true },
]);

const text = (maxLength) => fc.string({ unit: fc.constantFrom(..."abcdqu"), minLength: 1, maxLength });
const tile = fc.constantFrom("a", "a", "b", "c", "d", "u", "qu", "");

/** The letters along a walk that takes each turn's choice of the free neighbours. */
function spell(board, [start, ...turns]) {
  const path = [start % board.tiles.length];
  for (const turn of turns) {
    const free = neighbours(board, path.at(-1)).filter((cell) => board.tiles[cell] && !path.includes(cell));
    if (free.length > 0) path.push(free[turn % free.length]);
  }
  return path.map((cell) => board.tiles[cell]).join("") || "a";
}

/** A board, a dictionary with words on and off it, rules, and words to try: right, wrong and repeated. */
export const games = fc
  .record({
    tiles: fc.array(tile, { minLength: 12, maxLength: 12 }),
    walks: fc.array(fc.array(fc.nat(11), { minLength: 1, maxLength: 10, size: "max" }), { minLength: 6 }),
    strays: fc.array(text(4), { minLength: 2 }),
    options: fc.record({
      rules: fc.constantFrom(...RULE_NAMES),
      min: fc.option(fc.integer({ min: 1, max: 5 }), { nil: undefined }),
      distinct: fc.boolean(),
    }),
  })
  .chain(({ tiles, walks, strays, options }) => {
    const board = { rows: 3, columns: 4, tiles };
    const pool = [...new Set([...walks.map((walk) => spell(board, walk)), ...strays])];
    const entries = pool
      .filter((_, index) => index % 4 !== 3)
      .map((word, index) => ({ word, common: index % 2 === 0, offensive: index % 5 === 4 }));
    const tries = fc.array(fc.constantFrom(...pool), { maxLength: 20, size: "max" });
    return fc
      .array(tries, { minLength: 1, maxLength: 4 })
      .map((lists) => ({ board, dictionary: Dictionary.fromWords(entries), entries, options, lists }));
  });

function isOnBoard(board, rest, path = []) {
  const cells = path.length === 0 ? [...board.tiles.keys()] : neighbours(board, path.at(-1));
  const fits = (cell) => board.tiles[cell] && !path.includes(cell) && rest.startsWith(board.tiles[cell]);
  const goesOn = (cell) => isOnBoard(board, rest.slice(board.tiles[cell].length), [...path, cell]);
  return rest === "" || cells.filter(fits).some(goesOn);
}

/** What the rules say a word is worth, worked out without the engine. */
export function worth({ board, entries, options: { rules, min, distinct } }, word) {
  if (!entries.some((entry) => entry.word === word) || !isOnBoard(board, word)) return rules === "letters" ? -1 : 0;
  const { length } = word;
  if (length < (min ?? { letters: 1, classic: 3, big: 4, super: 4, hunt: 3 }[rules])) return 0;
  if (distinct && new Set(word).size < length) return 0;
  if (rules === "letters") return length;
  if (rules === "hunt") return length <= 3 ? 100 : length <= 5 ? 400 * (length - 3) : 400 * length - 1000;
  if (rules === "super" && length >= 9) return 2 * length;
  return length >= 8 ? 11 : ({ 5: 2, 6: 3, 7: 5 }[length] ?? 1);
}

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
