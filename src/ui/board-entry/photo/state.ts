import type { Board } from "../../../engine/board/board.ts";
import type { Point } from "../../../photo/plane.ts";
import type { Reading } from "../../../photo/read.ts";

/** Each is the name of a text. */
type Failure = "notAPicture" | "cannotOpen" | "noReader";
type Miss = "noBoard" | "stillNoBoard";

export interface Outline {
  readonly corners: readonly Point[];
  readonly size: number;
}

/** The tiles that the player has changed, and the board that they were changed on. */
interface Mends {
  readonly board: Board;
  readonly cells: readonly number[];
}

export type State = Step & { readonly mends?: Mends | undefined };

type Step =
  | { readonly step: "reading"; readonly outline?: Outline | undefined }
  | { readonly step: "failed"; readonly failure: Failure }
  | { readonly step: "outlining"; readonly outline: Outline; readonly miss?: Miss }
  | { readonly step: "checking"; readonly reading: Reading; readonly mending?: number | undefined };

export type Action =
  | { readonly type: "fail"; readonly failure: Failure }
  | { readonly type: "read"; readonly outline?: Outline }
  | { readonly type: "find"; readonly reading: Reading }
  | { readonly type: "miss"; readonly width: number; readonly height: number }
  | { readonly type: "outline"; readonly outline: Outline }
  | { readonly type: "pick"; readonly cell: number | undefined }
  | { readonly type: "mend"; readonly tile: string };

export const START: State = { step: "reading" };

export function reduce(state: State, action: Action): State {
  if (action.type !== "mend") return { ...nextStep(state, action), mends: state.mends };
  if (state.step !== "checking" || state.mending === undefined) return state;
  const { reading, mending, mends } = state;
  const kept = mends && isSameBoard(mends.board, reading.board) ? mends.cells : [];
  const changed = mended(reading, mending, action.tile);
  return { step: "checking", reading: changed, mends: { board: changed.board, cells: [...kept, mending] } };
}

function nextStep(state: State, action: Exclude<Action, { type: "mend" }>): Step {
  switch (action.type) {
    case "fail":
      return { step: "failed", failure: action.failure };
    case "read":
      return { step: "reading", outline: action.outline };
    case "find":
      return { step: "checking", reading: withMends(action.reading, state.mends) };
    case "miss":
      return state.step === "reading" && state.outline
        ? { step: "outlining", outline: state.outline, miss: "stillNoBoard" }
        : { step: "outlining", outline: middleOf(action.width, action.height), miss: "noBoard" };
    case "outline":
      // A message that went as a corner moved would shift the picture under the finger.
      return { ...(state.step === "outlining" && state), step: "outlining", outline: action.outline };
    case "pick":
      return state.step === "checking" ? { ...state, mending: action.cell } : state;
  }
}

function mended({ board, doubtful, corners }: Reading, cell: number, tile: string): Reading {
  const tiles = board.tiles.with(cell, tile);
  return { board: { ...board, tiles }, doubtful: doubtful.filter((each) => each !== cell), corners };
}

/** Reading again with other corners keeps the mends, unless the corners now frame other tiles. */
function withMends(reading: Reading, mends: Mends | undefined): Reading {
  if (!mends || !isSameBoard(mends.board, reading.board)) return reading;
  return mends.cells.reduce((each, cell) => mended(each, cell, mends.board.tiles[cell] as string), reading);
}

function isSameBoard(a: Board, b: Board): boolean {
  return a.rows === b.rows && a.tiles.filter((tile, cell) => tile === b.tiles[cell]).length >= a.tiles.length / 2;
}

function middleOf(width: number, height: number): Outline {
  const reach = 0.35 * Math.min(width, height);
  const corner = (right: number, down: number) => ({ x: width / 2 + right * reach, y: height / 2 + down * reach });
  return { corners: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], size: 4 };
}
