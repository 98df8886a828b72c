// Ordinary searches. Each is timed from a parsed board, which holds only its tiles and shape.
import type { Dictionary } from "../../src/index.ts";
import { Failure } from "../failure.ts";
import { type BoardSet, rolls } from "./boards.ts";
import { runPeer } from "./peer.ts";
import { PointerTrie } from "./pointer-trie.ts";
import { library } from "./product.ts";
import { printTable } from "./table.ts";
import { microseconds, sideBySide, time, timesFaster } from "./timing.ts";

const { check, hint, parseBoard, solve, tally } = library;
const CLASSIC = { rules: "classic" } as const;
const DISTINCT = { ...CLASSIC, distinct: true };

const parse = ({ lines }: BoardSet) => lines.map((line) => parseBoard(line, { qu: true }));

export function benchTally(sets: readonly BoardSet[], dictionary: Dictionary, peer: string | undefined): void {
  const words = [...dictionary];
  const trie = new PointerTrie(words);
  const contests = [
    ...sets.map((set) => ({ ...set, boards: parse(set) })),
    { name: "6×6 dice", boards: rolls(500, 6) },
  ];
  const rows = contests.map((contest) => {
    const { name, boards } = contest;
    const [ours, ...others] = sideBySide([
      () => time(boards, (board) => tally(board, dictionary, CLASSIC).points),
      () => time(boards, (board) => trie.points(board)),
      ...(peer && "lines" in contest ? [() => runPeer(peer, words, contest.lines)] : []),
    ]);
    const wrong = others.find(({ total }) => total !== ours!.total);
    if (wrong)
      throw new Failure(`The totals for ${name} differ: ${ours!.total} from tally, ${wrong.total} from another.`);
    const against = [0, ...(peer ? [1] : [])].map((index) => others[index]);
    const columns = against.flatMap((other) => (other ? [microseconds(other), timesFaster(ours!, other)] : ["", ""]));
    return [name, boards.length, ours!.total, microseconds(ours!), ...columns];
  });
  const heads = ["Boards", "Count", "Total points", "tally, µs", "Pointer trie, µs", "Ratio"];
  printTable("tally, for each board", [peer ? [...heads, "Peer, µs", "Ratio"] : heads, ...rows]);
}

export function benchOtherSearches(set: BoardSet, dictionary: Dictionary): void {
  const boards = parse(set);
  // A valid word of each board, so that no hint is a dead end and no check stops early.
  const words = boards.map((board, index) => {
    const found = solve(board, dictionary, CLASSIC).words;
    return found[index % found.length]?.word ?? "the";
  });
  const prefixes = words.map((word) => word.slice(0, 2));
  const searches = {
    "tally (points)": () => time(boards, (board) => tally(board, dictionary, CLASSIC).points),
    "solve (words)": () => time(boards, (board) => solve(board, dictionary, CLASSIC).words.length),
    "hint, two letters (next letters)": () =>
      time(boards, (board, index) => hint(board, dictionary, prefixes[index]!, CLASSIC).letters.length),
    "check (points)": () => time(boards, (board, index) => check(board, dictionary, words[index]!, CLASSIC).points),
    "tally, distinct (points)": () => time(boards, (board) => tally(board, dictionary, DISTINCT).points),
  };
  const timings = sideBySide(Object.values(searches));
  const [tallying, solving] = timings;
  printTable(`Each search on ${set.name}`, [
    ["Search (what is totalled)", "Total", "µs", "Time against tally", "Speed against solve"],
    ...Object.keys(searches).map((name, index) => {
      const timing = timings[index]!;
      return [name, timing.total, microseconds(timing), timesFaster(tallying!, timing), timesFaster(timing, solving!)];
    }),
  ]);
}
