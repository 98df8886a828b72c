// Hints, worked out from the board's words. One search then serves every step, and a tapped path can be followed.
import { type Board, neighbours, WILD } from "../../engine/board/board.ts";
import { findPath, piecesAlong } from "../../engine/search/path.ts";
import type { FoundWord } from "../../engine/search/solve.ts";
import { lettersOf } from "../../languages/fold.ts";
import { type Spelling, spellingOf } from "./tapping.ts";

/** One more tile. */
export interface Step extends Spelling {
  readonly tile: string;
}

export interface Guide {
  /** The cells of the letters so far. */
  readonly path: readonly number[];
  /** The cells that go on from that path. */
  readonly lit: readonly number[];
  readonly steps: readonly Step[];
  /** The letters so far are this word. */
  readonly word?: FoundWord | undefined;
  /** No everyday word goes on, so the steps lead to rare ones. */
  readonly isRare: boolean;
  /** At a dead end: the longest start that still leads to a word. */
  readonly backTo?: Spelling | undefined;
}

/** Hints lead to the words of the first of these kinds that has any. */
const KINDS: readonly ((word: FoundWord) => boolean | undefined)[] = [
  ({ goal }) => goal,
  ({ basic }) => basic,
  ({ common }) => common,
  () => true,
];

const likeliest = (words: readonly FoundWord[]) =>
  KINDS.map((kind) => words.filter(kind)).find((some) => some.length) ?? [];

/** The words that begin with the folded letters, along the tapped cells if there are any. None is offensive. */
function wordsFrom(board: Board, words: readonly FoundWord[], { letters, tapped }: Spelling): FoundWord[] {
  const start = lettersOf(letters);
  const begins = letters.includes(WILD)
    ? (word: string) => start.every((letter, place) => letter === WILD || letter === lettersOf(word)[place])
    : (word: string) => word.startsWith(letters);
  return words.filter(
    ({ word, offensive }) => !offensive && begins(word) && (!tapped || findPath(board, word, tapped)),
  );
}

const lengthOf = (text: string) => lettersOf(text).length;

/** The word that the letters spell. Through a wild tile they may spell several, and then it is the likeliest. */
export function wordAlong(board: Board, words: readonly FoundWord[], spelling: Spelling): FoundWord | undefined {
  const length = lengthOf(spelling.letters);
  return likeliest(wordsFrom(board, words, spelling).filter(({ word }) => lengthOf(word) === length))[0];
}

export function guide(board: Board, words: readonly FoundWord[], spelling: Spelling): Guide {
  const { letters, tapped } = spelling;
  const length = lengthOf(letters);
  const word = wordAlong(board, words, spelling);
  const longer = likeliest(wordsFrom(board, words, spelling).filter((found) => lengthOf(found.word) > length));
  const ahead = longer.flatMap((found) => stepTowards(board, found.word, spelling) ?? []);
  const backTo = word || longer.length > 0 || letters === "" ? undefined : liveStart(board, words, spelling);
  const path =
    tapped ?? ahead[0]?.cells.slice(0, -1) ?? findPath(board, letters) ?? findPath(board, backTo?.letters ?? "") ?? [];

  const last = path.at(-1);
  const free = (last === undefined ? [...board.tiles.keys()] : neighbours(board, last)).filter(
    (cell) => !path.includes(cell),
  );
  const lit = free.filter((cell) => longer.some((found) => findPath(board, found.word, [...path, cell])));
  const steps = new Map(ahead.map(({ cells, ...step }) => [step.tile, { ...step, tapped: tapped && cells }]));
  return { path, lit, steps: [...steps.values()], word, isRare: !longer[0]?.common, backTo };
}

/** The next whole tile on the way to a word, so that Qu is one step. */
function stepTowards(board: Board, word: string, { letters, tapped }: Spelling) {
  const path = findPath(board, word, tapped) ?? [];
  let spelled = "";
  for (const [place, tile] of piecesAlong(board, path, word).entries()) {
    spelled += tile;
    if (lengthOf(spelled) > lengthOf(letters)) return { tile, letters: spelled, cells: path.slice(0, place + 1) };
  }
  return undefined;
}

function liveStart(board: Board, words: readonly FoundWord[], { letters, tapped }: Spelling): Spelling {
  const typed = lettersOf(letters);
  const startOf = (length: number) =>
    tapped ? spellingOf(board, tapped.slice(0, length), letters) : { letters: typed.slice(0, length).join("") };
  let length = 0;
  while (length < (tapped ?? typed).length && wordsFrom(board, words, startOf(length + 1)).length > 0) length++;
  return startOf(length);
}
