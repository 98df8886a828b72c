import { neighbours } from "../../board/board.ts";

/** The neighbours of each cell of a square board in one flat table, which hot loops read far faster than lists. */
export class Touching {
  /** The neighbours of cell 0, then those of cell 1, and so on. Last come all the cells, as those of `anywhere`. */
  readonly cells: Int32Array;
  /** Where each cell's neighbours start in `cells`. They end where the next cell's start. */
  readonly starts: Int32Array;
  /** A cell off the board that touches every other, from which paths set out. */
  readonly anywhere: number;

  constructor(size: number) {
    const all = Array.from({ length: size * size }, (_, cell) => cell);
    const lists = [...all.map((cell) => neighbours({ rows: size, columns: size }, cell)), all];
    this.anywhere = all.length;
    this.cells = Int32Array.from(lists.flat());
    this.starts = new Int32Array(lists.length + 1);
    for (const [cell, { length }] of lists.entries()) this.starts[cell + 1] = this.starts[cell]! + length;
  }
}
