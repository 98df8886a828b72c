// The frontier search (see frontier-search.ts) for boards of up to 32 spots, where a set of spots is one number.
import * as layout from "../lexicon/automaton.ts";
import { type BitBoard, HALF, NO_LETTER, spotsIn } from "./bit-board.ts";
import { createBitTrail } from "./bit-trail.ts";
import type { Budget } from "./budget.ts";
import type { FrontierSearch, Outlook } from "./frontier-search.ts";
import { Harvest } from "./harvest.ts";
import type { Query } from "./query.ts";

/**
 * Returns a function that starts a search of what `board` then holds, in place of the search before. It is a closure
 * for the reason given in path-search.ts.
 */
export function createBitFrontiers(board: BitBoard): (query: Query, budget: Budget) => FrontierSearch {
  const { CHILDREN, EDGE_SIZE, END_OF_WORD, MASK, ROOT, SKIPPED, firstBit, follow } = layout;
  const { letter: letterAt, afterLow: after, showingLow: table } = board;
  const { frontiers, prepare: prepareTrail, hasPath } = createBitTrail(board);

  /** By depth: the prefix's letters. */
  const letters = new Int32Array(HALF);
  /** By depth: the spots that the letters before it certainly use, because their frontiers have no other. */
  const taken = new Int32Array(HALF + 1);
  /** By depth: the spots in any frontier before it. */
  const covered = new Int32Array(HALF + 1);
  /** By letter: the spots that can show it, and how many more times the word may use it. */
  const showing = new Int32Array(NO_LETTER + 1);
  const left = new Int32Array(NO_LETTER + 1);
  /** The board's width, and sets of its spots. */
  const shape = { columns: 0, cells: 0, hasLeft: 0, hasRight: 0, inLongTile: 0 };

  let query: Query;
  let budget: Budget;
  let harvest: Harvest;
  /** The search stops once the harvest has this many words. */
  let enough = 0;
  /** The wild tiles that the prefix can still do without. */
  let wildsLeft = 0;

  function prepareShape(): void {
    const { columns } = query.board;
    const cells = (-1 >>> (HALF - board.cells)) | 0;
    let firstColumn = 0;
    for (let cell = 0; cell < board.cells; cell += columns) firstColumn |= 1 << cell;
    shape.columns = columns;
    shape.cells = cells;
    shape.hasLeft = cells & ~firstColumn;
    shape.hasRight = shape.hasLeft >>> 1;
    shape.inLongTile = board.firstOfTwo | ~cells;
  }

  function prepareLetters(): void {
    const { wilds, spots } = board;
    wildsLeft = wilds && spotsIn(wilds).length;
    taken[0] = 0;
    const count = query.dictionary.alphabet.letters.length;
    for (let letter = 0; letter < count; letter++) {
      showing[letter] = wilds;
      left[letter] = wildsLeft;
    }
    for (let spot = 0; spot < spots; spot++) {
      showing[letterAt[spot]!]! |= 1 << spot;
      left[letterAt[spot]!]!++;
    }
    if (query.distinct) left.fill(1);
  }

  /** The spots that follow a frontier: all of it shifted a cell sideways, and then a row up and down. */
  function spread(frontier: number): number {
    if (frontier & shape.inLongTile) return spreadSpotBySpot(frontier);
    const beside = ((frontier << 1) & shape.hasLeft) | ((frontier >>> 1) & shape.hasRight);
    const row = beside | frontier;
    return (beside | (row << shape.columns) | (row >>> shape.columns)) & shape.cells;
  }

  function spreadSpotBySpot(frontier: number): number {
    let reach = 0;
    for (let rest = frontier; rest !== 0; rest &= rest - 1) reach |= after[firstBit(rest)]!;
    return reach;
  }

  /** Adds a letter and its frontier to the prefix. Returns the spots that the next letter can be on. */
  function enter(depth: number, letter: number, frontier: number): number {
    const others = frontier & (frontier - 1);
    const allOnesIfSeveral = (others | -others) >> 31;
    const nowTaken = taken[depth]! | (frontier & ~allOnesIfSeveral);
    letters[depth] = letter;
    frontiers[depth] = frontier;
    taken[depth + 1] = nowTaken;
    covered[depth + 1] = covered[depth]! | frontier;
    return spread(frontier) & ~nowTaken;
  }

  /** `overlap` has the spots that are in two of the frontiers. Without any, no walk can cross itself. */
  function isOnBoard(depth: number, overlap: number): boolean {
    const ends = frontiers[depth]! & ~board.firstOfTwo;
    return overlap === 0 ? ends !== 0 : hasPath(depth, ends, query, budget);
  }

  /** Harvests the words that go on from a node on one of the spots in `moves`. True once it has enough. */
  function descend(edge: number, rank: number, depth: number, moves: number, overlap: number): boolean {
    const { automaton } = board;
    const children = automaton[edge + CHILDREN]!;
    budget.step(1);
    for (let rest = moves; rest !== 0; ) {
      const letter = letterAt[firstBit(rest)]!;
      const frontier = rest & showing[letter]!;
      rest ^= frontier;
      if (left[letter] === 0) continue;
      const child = children + letter * EDGE_SIZE;
      const childRank = rank + automaton[child + SKIPPED]!;
      const mask = automaton[child + MASK]!;
      const childOverlap = overlap | (frontier & covered[depth]!);
      const onward = enter(depth, letter, frontier) & (table.spotsShowing(mask) | board.wilds);

      if (mask & END_OF_WORD && harvest.admits(childRank, depth + 1)) {
        if (isOnBoard(depth, childOverlap)) {
          harvest.addLetters(childRank, depth + 1, letters);
          if (harvest.count === enough) return true;
        } else if ((frontier & board.firstOfTwo) === 0) {
          // A word with no path is the start of no word that has one.
          continue;
        }
      }
      if (onward === 0) continue;
      left[letter]!--;
      const isDone =
        onward & board.wilds
          ? descendWithEachLetter(child, childRank, depth + 1, onward, childOverlap)
          : descend(child, childRank, depth + 1, onward, childOverlap);
      left[letter]!++;
      if (isDone) return true;
    }
    return false;
  }

  /** `descend` for moves that may hold a wild tile, which stands for each of the node's letters in turn. */
  function descendWithEachLetter(edge: number, rank: number, depth: number, moves: number, overlap: number): boolean {
    const { automaton, alphabet } = query.dictionary;
    for (let rest = automaton[edge + MASK]! & (END_OF_WORD - 1); rest !== 0; rest &= rest - 1) {
      for (const letter of alphabet.symbolsByBit[firstBit(rest)]!) {
        const frontier = frontierOf(letter, moves);
        const takenBefore = taken[depth]!;
        const needsWild = (frontier & ~board.wilds) === 0;
        // Once the prefix needs every wild tile, they are all taken, whichever of them stands for which letter.
        if (needsWild && --wildsLeft === 0) taken[depth]! |= board.wilds;
        const isDone = descend(edge, rank, depth, frontier, overlap);
        if (needsWild) wildsLeft++;
        taken[depth] = takenBefore;
        if (isDone) return true;
      }
    }
    return false;
  }

  /** The spots that can show a letter. `descend` reads the letter from the first, so a wild tile there is given it. */
  function frontierOf(letter: number, spots: number): number {
    const frontier = letter < query.dictionary.alphabet.letters.length ? spots & showing[letter]! : 0;
    if (frontier !== 0) letterAt[firstBit(frontier)] = letter;
    return frontier;
  }

  function lookAhead(prefix: readonly number[]): Outlook {
    const { automaton, alphabet, size } = query.dictionary;
    const outlook: Outlook = { isWord: false, branches: [] };
    const depth = prefix.length;
    let edge: number = ROOT;
    let rank = 0;
    let overlap = 0;
    let reach = shape.cells;
    for (let at = 0; at < depth; at++) {
      const letter = prefix[at]!;
      const frontier = reach & showing[letter]!;
      edge = follow(automaton, alphabet, edge, letter);
      if (frontier === 0 || left[letter]!-- === 0 || edge < 0 || at === HALF) return outlook;
      rank += automaton[edge + SKIPPED]!;
      overlap |= frontier & covered[at]!;
      reach = enter(at, letter, frontier);
    }

    harvest = new Harvest(query);
    const countThrough = (letter: number, spots: number, limit: number) => {
      harvest.count = 0;
      enough = limit;
      descend(edge, rank, depth, frontierOf(letter, spots), overlap);
      return harvest.count;
    };
    const endsWord = (automaton[edge + MASK]! & END_OF_WORD) !== 0;
    outlook.isWord = endsWord && harvest.admits(rank, depth) && isOnBoard(depth - 1, overlap);
    for (let letter = 0; letter < alphabet.letters.length; letter++) {
      const frontier = reach & showing[letter]!;
      const words = frontier && follow(automaton, alphabet, edge, letter) >= 0 ? countThrough(letter, reach, size) : 0;
      if (words === 0) continue;
      let spots = spotsIn(frontier);
      if (spots.length > 1) spots = spots.filter((spot) => countThrough(letter, 1 << spot, 1) > 0);
      outlook.branches.push({ letter, words, cells: spots.map((spot) => board.cell[spot]!) });
    }
    return outlook;
  }

  const search: FrontierSearch = {
    lookAhead,
    harvest(into) {
      const { automaton, size } = query.dictionary;
      harvest = into;
      enough = size;
      if (board.wilds) descendWithEachLetter(ROOT, 0, 0, shape.cells, 0);
      else descend(ROOT, 0, 0, shape.cells & table.spotsShowing(automaton[ROOT + MASK]!), 0);
    },
  };

  return (nextQuery, nextBudget) => {
    query = nextQuery;
    budget = nextBudget;
    prepareShape();
    prepareLetters();
    prepareTrail();
    return search;
  };
}
