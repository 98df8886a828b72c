// Hill-climbs, in each language, towards the boards that use most of the work budget.
import { SeededRandom } from "../../src/engine/game/random.ts";
import { type Board, type Dictionary, formatBoard } from "../../src/index.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { square } from "./boards.ts";
import { costOf } from "./cost.ts";
import { loadDictionary } from "./product.ts";
import { printTable } from "./table.ts";

const RESTARTS = 2;
const CHANGES = 1200;
/** The largest board of each frontier search, and which part of the budget to climb on. */
const CLIMBS = [
  { side: 5, goal: "retreats" },
  { side: 6, goal: "retreats" },
  { side: 6, goal: "steps" },
] as const;

export async function benchCostliest(): Promise<void> {
  const rows = [];
  for (const { code } of LANGUAGES) {
    const dictionary = await loadDictionary(code);
    const words = [...dictionary];
    const random = new SeededRandom(code);
    const boards = CLIMBS.flatMap(({ side, goal }) =>
      Array.from({ length: RESTARTS }, () => climb(side, (board) => costOf(board, dictionary)[goal], words, random)),
    );
    rows.push([code, ...describeCostliest(boards, dictionary)]);
    console.error(`${code} climbed`);
  }
  printTable("The costliest boards found", [
    ["Language", "Board", "Steps", "Retreats", "Share of the budget"],
    ...rows,
  ]);
}

function describeCostliest(boards: Board[], dictionary: Dictionary) {
  const costs = boards.map((board) => ({ board, budget: costOf(board, dictionary) }));
  const { board, budget } = costs.reduce((most, each) => (each.budget.share > most.budget.share ? each : most));
  return [`\`${formatBoard(board)}\``, budget.steps, budget.retreats, `${(100 * budget.share).toFixed(0)}%`];
}

/** Changes one tile at a time and keeps what costs no less. New tiles are cut from words or copied from the board. */
function climb(side: number, cost: (board: Board) => number, words: readonly string[], random: SeededRandom): Board {
  const pick = <T>(items: ArrayLike<T>) => items[random.below(items.length)]!;
  const cut = (letters: number) => {
    const word = pick(words);
    const start = random.below(word.length);
    return word.slice(start, start + letters);
  };
  let board = square(side, () => cut(1));
  let highest = cost(board);
  for (let change = 0; change < CHANGES; change++) {
    const tile = pick([cut(1), cut(1), cut(2), pick(board.tiles)]);
    const changed = { ...board, tiles: board.tiles.with(random.below(side * side), tile) };
    const changedCost = cost(changed);
    if (changedCost < highest) continue;
    board = changed;
    highest = changedCost;
  }
  return board;
}
