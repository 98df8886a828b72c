// Counts steps on growing boards of repeated letters, for the plot in docs/performance.md.
import { writeFileSync } from "node:fs";
import { Budget } from "../../src/engine/search/budget.ts";
import { Harvest } from "../../src/engine/search/harvest.ts";
import { ListFrontiers } from "../../src/engine/search/list-frontiers.ts";
import { makeQuery } from "../../src/engine/search/query.ts";
import { type Board, Dictionary } from "../../src/index.ts";
import { A_TO_Z } from "../../src/languages/fold.ts";
import { rings, runsOfA, square } from "./boards.ts";
import { drawPlot } from "./plot.ts";
import { PointerTrie } from "./pointer-trie.ts";
import { printTable } from "./table.ts";

const NAIVE_LIMIT = 100_000_000;
const SEARCHES = ["Naive", "Frontiers, ordinary rule", "Frontiers, distinct letters"];

const FAMILIES = [
  {
    title: "All A's; every run of A's is a word",
    cases: [1, 2, 3, 4, 5, 6, 8, 10, 12].map((side) => ({
      board: square(side, () => "a"),
      words: runsOfA(side * side),
    })),
  },
  {
    title: "Rings; one word, a letter for each ring",
    cases: [2, 4, 7, 10, 13, 16, 20, 26]
      .map((length) => A_TO_Z.slice(0, length))
      .map((word) => ({ board: rings(word), words: [word] })),
  },
];

function naiveSteps(board: Board, words: string[]): number | undefined {
  const trie = new PointerTrie(words);
  trie.points(board, NAIVE_LIMIT);
  return trie.steps > NAIVE_LIMIT ? undefined : trie.steps;
}

/** By lists at every size, so that a step is the same thing in every row: one tile added to a frontier or a path. */
function frontierSteps(board: Board, words: string[], distinct: boolean): number {
  const query = makeQuery(board, Dictionary.fromWords(words), { distinct });
  const budget = new Budget(board);
  new ListFrontiers(query, budget).harvest(new Harvest(query));
  return budget.steps + budget.retreats;
}

export function benchComplexity(): void {
  const panels = FAMILIES.map(({ title, cases }) => ({
    title,
    points: cases.map(({ board, words }) => ({
      x: board.rows,
      values: [naiveSteps(board, words), frontierSteps(board, words, false), frontierSteps(board, words, true)],
    })),
  }));
  const beyond = `over ${NAIVE_LIMIT.toLocaleString("en")}`;
  for (const { title, points } of panels) {
    const rows = points.map(({ x, values }) => [`${x}×${x}`, ...values.map((steps) => steps ?? beyond)]);
    printTable(title, [["Board", ...SEARCHES], ...rows]);
  }
  writeFileSync(new URL("../../docs/complexity.svg", import.meta.url), drawPlot(panels, SEARCHES));
}
