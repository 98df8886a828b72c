import { blobsOf } from "./blobs.ts";
import { type Area, cutOut, type Pyramid, type Shade } from "./grey.ts";
import type { Plane } from "./plane.ts";

const SIDE = 48;
const MARGIN = 10;
/** In grey levels. */
const FAINTEST_LETTER = 8;

/** The box around the letters near the middle of a cell. Dice sit loosely, so it is seldom the very middle. */
export function findInk(pyramid: Pyramid, plane: Plane, column: number, row: number, shade: Shade): Area | undefined {
  const patch = cutOut(pyramid, plane, { column, row, width: 1, height: 1 }, SIDE, shade);
  const [ink, paper] = extremesOf(patch);
  if (paper - ink < FAINTEST_LETTER) return undefined;
  const mask = new Uint8Array(patch.length);
  for (let at = 0; at < mask.length; at++) mask[at] = patch[at]! < (ink + paper) / 2 ? 1 : 0;

  const blobs = blobsOf(mask, SIDE, SIDE / 7)
    .filter(({ x, y }) => Math.hypot(x - SIDE / 2, y - SIDE / 2) < 0.31 * SIDE)
    .sort((a, b) => b.area - a.area);
  const main = blobs[0];
  if (!main) return undefined;
  // A second letter belongs to the face. Accents and a phone game's points are too small to count.
  const parts = blobs.filter(({ size, area }) => size > 0.55 * main.size && area > 0.3 * main.area);
  const left = Math.min(...parts.map(({ x, width }) => x - width / 2)) / SIDE;
  const right = Math.max(...parts.map(({ x, width }) => x + width / 2)) / SIDE;
  const top = Math.min(...parts.map(({ y, height }) => y - height / 2)) / SIDE;
  const bottom = Math.max(...parts.map(({ y, height }) => y + height / 2)) / SIDE;
  return {
    column: column + (left + right - 1) / 2,
    row: row + (top + bottom - 1) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/** Nearly the darkest and nearly the lightest value in the middle of the patch. */
function extremesOf(patch: Float32Array): [number, number] {
  const side = SIDE - 2 * MARGIN;
  const middle = new Float32Array(side * side);
  for (let y = 0; y < side; y++) {
    const from = (y + MARGIN) * SIDE + MARGIN;
    middle.set(patch.subarray(from, from + side), y * side);
  }
  middle.sort();
  return [middle[Math.floor(middle.length * 0.02)]!, middle[Math.floor(middle.length * 0.85)]!];
}
