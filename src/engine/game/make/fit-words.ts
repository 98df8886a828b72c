import { BLOCKED, type Board } from "../../board/board.ts";
import type { SeededRandom } from "../random.ts";
import { Draft, type Tiles } from "./draft.ts";

/** The most work for one size. It is counted, not timed, so a seed gives the same board on every device. */
const STEPS = 12_000_000;
/** For words that all but surely cannot fit: enough to lay most of those that do. */
const STEPS_WHEN_CROWDED = 2_000_000;
/** A search that still lacks more words than this after those steps ends there too. */
const MOST_LACKING = 3;
/** Words seldom fit once they need more pairs of touching letters than this for each cell. */
const MOST_PAIRS_PER_CELL = 1.55;
const LIKELY_CROWDING = 0.9;
/** Looking a board over for offensive words takes about as long as this many steps for each cell. */
const SCREENING_STEPS_PER_CELL = 200;
const FACES_TRIED_PER_CELL = 20;

/** Gives the path of a word that the board must not spell, if there is one. */
export type Screen = (board: Board) => readonly number[] | undefined;

export interface Fit {
  /** Cells that no word needs are blocked. */
  readonly board: Board;
  /** The path of each word that fitted. */
  readonly paths: ReadonlyMap<Tiles, number[]>;
  /** The work that it took. */
  readonly steps: number;
}

/** Whether there are cells enough: each tile is needed as often as the word that uses it most. */
export function hasRoom(words: readonly Tiles[], size: number): boolean {
  const needed = new Set(
    words.flatMap((tiles) =>
      tiles.map((tile, place) => `${tile} ${tiles.slice(0, place).filter((each) => each === tile).length}`),
    ),
  );
  return needed.size <= size * size;
}

/** How full the words make a board, by the pairs of tiles that must touch. Past 1 they seldom fit. */
export function crowding(words: readonly Tiles[], size: number): number {
  const pairs = new Set<string>();
  for (const tiles of words) {
    for (let place = 1; place < tiles.length; place++) {
      const [a, b] = [tiles[place - 1]!, tiles[place]!];
      pairs.add(a < b ? a + b : b + a);
    }
  }
  return pairs.size / (MOST_PAIRS_PER_CELL * size * size);
}

/** Of too many words, those that share the most letters. The others would only keep pushing them off. */
function likeliest(words: readonly Tiles[], size: number): Tiles[] {
  const [chosen, others] = [[] as Tiles[], [...words]];
  while (others.length > 0) {
    const crowdings = others.map((tiles) => crowding([...chosen, tiles], size));
    const least = Math.min(...crowdings);
    if (least > LIKELY_CROWDING && chosen.length > 0) break;
    chosen.push(...others.splice(crowdings.indexOf(least), 1));
  }
  return chosen;
}

/** Lays one word after another, each pushing others off, until all lie on the board or the work runs out. */
export function fitWords(
  words: readonly Tiles[],
  size: number,
  random: SeededRandom,
  screen: Screen,
  mostSteps: number,
): Fit {
  const possible = words.filter((tiles) => hasRoom([tiles], size));
  const isCrowded = crowding(possible, size) > 1 || !hasRoom(possible, size);
  const brief = Math.min(mostSteps / 3, STEPS_WHEN_CROWDED);
  const allowed = isCrowded ? brief : Math.min(mostSteps, STEPS);
  const draft = new Draft(isCrowded ? likeliest(possible, size) : possible, size, random);
  let best: Omit<Fit, "steps"> = { board: draft.board, paths: new Map() };
  let waiting = draft.words;
  let screeningSteps = 0;
  const limit = () => (draft.words.length - best.paths.size > MOST_LACKING ? brief : allowed);
  while (waiting.length > 0 && draft.steps + screeningSteps < limit()) {
    draft.lay(random.pick(waiting));
    if (draft.words.filter(({ path }) => path).length > best.paths.size) {
      const [{ board }, known] = [draft, draft.findUnwanted()];
      const unwanted = known ?? screen(board);
      if (!known) screeningSteps += SCREENING_STEPS_PER_CELL * board.tiles.length;
      if (unwanted) draft.breakUp(unwanted);
      else best = { board, paths: new Map(draft.words.flatMap(({ tiles, path }) => (path ? [[tiles, path]] : []))) };
    }
    waiting = draft.words.filter(({ path }) => !path);
  }
  return { ...best, steps: draft.steps + screeningSteps };
}

/** Gives each blocked cell a face that passes the screen. A cell for which none does stays blocked. */
export function fillBlanks(fitted: Board, faces: readonly string[], random: SeededRandom, screen: Screen): Board {
  let board = fitted;
  for (const cell of board.tiles.keys()) {
    for (let tries = 0; board.tiles[cell] === BLOCKED && tries < FACES_TRIED_PER_CELL; tries++) {
      const face = random.pick(faces);
      const filled = { ...board, tiles: board.tiles.map((tile, each) => (each === cell ? face : tile)) };
      if (!screen(filled)) board = filled;
    }
  }
  return board;
}
