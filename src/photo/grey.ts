import { type Plane, pitchAt } from "./plane.ts";

/** Red, green, blue and alpha bytes, row by row, as in an `ImageData`. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

export interface Grey {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
  /** How many of the picture's pixels one of these spans. */
  readonly step: number;
}

/** The picture in grey, and then halved again and again. */
export type Pyramid = readonly Grey[];

/** A rectangle on the board, in cells, by its centre. */
export interface Area {
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly height: number;
}

/** 1 for dark letters on light tiles, −1 for light on dark. */
export type Shade = 1 | -1;

const LONGEST_SIDE = 1280;
const LEVELS = 4;

export function pyramidOf(pixels: Pixels): Pyramid {
  const levels = [toGrey(pixels)];
  while (levels.length < LEVELS) levels.push(halved(levels.at(-1)!));
  return levels;
}

/** What is transparent shows white. */
function toGrey({ width: fullWidth, height: fullHeight, data }: Pixels): Grey {
  const step = Math.ceil(Math.max(fullWidth, fullHeight) / LONGEST_SIDE);
  const [width, height] = [Math.floor(fullWidth / step), Math.floor(fullHeight / step)];
  const values = new Float32Array(width * height).fill(255);
  const share = 1 / (255 * step * step);
  for (let y = 0; y < height * step; y++) {
    let from = y * fullWidth * 4;
    for (let to = Math.floor(y / step) * width, end = to + width; to < end; to++) {
      let dark = 0;
      for (let count = 0; count < step; count++, from += 4) {
        dark += (255 - 0.35 * data[from]! - 0.5 * data[from + 1]! - 0.15 * data[from + 2]!) * data[from + 3]!;
      }
      values[to]! -= dark * share;
    }
  }
  return { width, height, values, step };
}

function halved({ width: wide, height: high, values: fine, step }: Grey): Grey {
  const [width, height] = [wide >> 1, high >> 1];
  const values = new Float32Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = 2 * y * wide; x < width; x++, from += 2) {
      values[to++] = (fine[from]! + fine[from + 1]! + fine[from + wide]! + fine[from + wide + 1]!) / 4;
    }
  }
  return { width, height, values, step: step * 2 };
}

/** An area seen from straight above, as `side` × `side` values with the ink darker than the tile. */
export function cutOut(pyramid: Pyramid, plane: Plane, area: Area, side: number, shade: Shade): Float32Array {
  const stride = (pitchAt(plane, area.column, area.row) * Math.min(area.width, area.height)) / side;
  const level = pyramid.findLast(({ step }) => step <= stride * 1.2) ?? pyramid[0]!;
  const patch = new Float32Array(side * side);
  for (let y = 0, to = 0; y < side; y++) {
    const row = area.row + ((y + 0.5) / side - 0.5) * area.height;
    for (let x = 0; x < side; x++) {
      const point = plane(area.column + ((x + 0.5) / side - 0.5) * area.width, row);
      const value = valueAt(level, point.x / level.step - 0.5, point.y / level.step - 0.5);
      // A shadow takes most from what is light. The root keeps it from wiping out part of a light letter.
      patch[to++] = shade > 0 ? value : -20 * Math.sqrt(Math.max(value, 0));
    }
  }
  return patch;
}

/** Between pixels the value is blended, and beyond the edge it is the edge's. */
function valueAt({ width, height, values }: Grey, freeX: number, freeY: number): number {
  const x = freeX > 0 ? Math.min(freeX, width - 1.001) : 0;
  const y = freeY > 0 ? Math.min(freeY, height - 1.001) : 0;
  const at = (y | 0) * width + (x | 0);
  const right = x - (x | 0);
  const upper = values[at]! + (values[at + 1]! - values[at]!) * right;
  const lower = values[at + width]! + (values[at + width + 1]! - values[at + width]!) * right;
  return upper + (lower - upper) * (y - (y | 0));
}
