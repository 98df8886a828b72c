import { FULL } from "./glyph.ts";
import type { Mask } from "./masks.ts";
import { COLOURS, type Colour } from "./scene.ts";

const NAMES = Object.keys(COLOURS) as Colour[];

/** A pixel is one byte: a colour, the colour over it, and how much that covers, from 1 to `FULL`. */
const pixelOf = (under: number, over: number, coverage: number) => (under * NAMES.length + over) * FULL + coverage - 1;

const BLENDS = NAMES.flatMap((under) =>
  NAMES.flatMap((over) => Array.from({ length: FULL }, (_, level) => ({ under, over, share: (level + 1) / FULL }))),
);

/** By pixel: the colour that it mostly shows, which is the one that a later shape's edge blends with. */
const MAIN_COLOUR = Uint8Array.from(BLENDS, ({ under, over, share }) => NAMES.indexOf(share > 0.5 ? over : under));

const channelsOf = (colour: Colour) => [1, 3, 5].map((at) => Number.parseInt(COLOURS[colour].slice(at, at + 2), 16));

/** The red, green and blue of each pixel value. */
export const PALETTE = Uint8Array.from(
  BLENDS.flatMap(({ under, over, share }) =>
    channelsOf(under).map((value, channel) => Math.round(value + (channelsOf(over)[channel]! - value) * share)),
  ),
);

/** A picture in the colours of `PALETTE`. It starts as 0, the tray. */
export class Canvas {
  /** As a PNG holds them: each row starts with a byte of 0, which says that it is not filtered. */
  readonly rows: Uint8Array<ArrayBuffer>;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.rows = new Uint8Array((width + 1) * height);
  }

  /** Paints through a mask whose origin is at x, y. It must lie inside the canvas. */
  paint({ left, top, width, height, coverage }: Mask, x: number, y: number, colour: Colour): void {
    const { rows } = this;
    const over = NAMES.indexOf(colour);
    const solid = pixelOf(over, over, FULL);
    for (let row = 0, from = 0; row < height; row++) {
      for (let to = this.#indexOf(x + left, y + top + row), end = to + width; to < end; to++) {
        const level = coverage[from++]!;
        if (level > 0) rows[to] = level === FULL ? solid : pixelOf(MAIN_COLOUR[rows[to]!]!, over, level);
      }
    }
  }

  /** The rows of pixels, for `paste`. */
  cut(): Uint8Array[] {
    return Array.from({ length: this.height }, (_, row) =>
      this.rows.subarray(this.#indexOf(0, row), this.#indexOf(this.width, row)),
    );
  }

  paste(rows: readonly Uint8Array[], x: number, y: number): void {
    for (let row = 0; row < rows.length; row++) this.rows.set(rows[row]!, this.#indexOf(x, y + row));
  }

  #indexOf(x: number, y: number): number {
    return y * (this.width + 1) + 1 + x;
  }
}
