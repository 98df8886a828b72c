/** The side of a cell. Glyphs and shapes are measured in these units, which are the pixels of a small board's PNG. */
export const CELL = 128;

/** The height of a capital. */
export const CAP_HEIGHT = 54;

/** A pixel's coverage runs from 0 to this. */
export const FULL = 7;

/** A byte of `runs` has a coverage in its high bits, and in this many low bits its pixels less one. */
export const RUN_BITS = 5;

/** A letter as the build drew it. The origin is on the baseline, and y runs down. */
export interface Glyph {
  readonly advance: number;
  /** Its outline, as an SVG path. */
  readonly outline: string;
  /** The box of its pixels. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The pixels in reading order, as runs of one coverage, in base64. */
  readonly runs: string;
}
