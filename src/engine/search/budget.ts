import { Refusal } from "../../refusal.ts";
import type { Board } from "../board/board.ts";

/** Frontier steps grow with the board, so their allowance does too. */
const STEPS = 4_000_000;
const STEPS_PER_CELL = 2_000;
/** Backtracking is the exponential part. Its allowance is the same for every board. */
const RETREATS = 4_000_000;

/** Counts a search's work, since clocks stand still in a Worker. A search that runs out is refused, never cut short. */
export class Budget {
  /** Tiles that joined a frontier or a path. */
  steps = 0;
  /** Work on words that resist: dead ends, and the checks that foresee them. */
  retreats = 0;
  readonly #stepLimit: number;

  constructor({ tiles }: Board) {
    this.#stepLimit = STEPS + STEPS_PER_CELL * tiles.length;
  }

  /** The larger of the two shares of the allowance that are used, from 0 to 1. */
  get share(): number {
    return Math.max(this.steps / this.#stepLimit, this.retreats / RETREATS);
  }

  step(count: number): void {
    this.steps += count;
    if (this.steps > this.#stepLimit) throw tooHard();
  }

  retreat(count: number): void {
    this.retreats += count;
    if (this.retreats > RETREATS) throw tooHard();
  }
}

const tooHard = () => new Refusal("too-hard", (texts) => texts.tooHard);
