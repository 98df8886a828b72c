import type { Grey, Shade } from "./grey.ts";
import type { Point } from "./plane.ts";

/** Connected ink, by the centre and the sides of the box around it. */
export interface Blob extends Point {
  readonly width: number;
  readonly height: number;
  /** The longer side. */
  readonly size: number;
  readonly area: number;
}

const SMALLEST_LETTER = 7;
const MOST_BLOBS = 250;
/** In grey levels. Anything fainter is the camera's noise. */
const FAINTEST_INK = 4;

/** The blobs of a mask that lie clear of its edge. The mask is wiped. */
export function blobsOf(mask: Uint8Array, side: number, smallest: number): Blob[] {
  const lastRow = mask.length / side - 1;
  const around = [-side - 1, -side, 1 - side, -1, 1, side - 1, side, side + 1];
  const waiting: number[] = [];
  const blobs: Blob[] = [];
  for (let start = mask.indexOf(1); start >= 0; start = mask.indexOf(1, start)) {
    let left = side;
    let right = 0;
    let bottom = 0;
    let area = 0;
    const top = Math.floor(start / side);
    mask[start] = 0;
    for (let at: number | undefined = start; at !== undefined; at = waiting.pop()) {
      const y = Math.floor(at / side);
      const x = at - y * side;
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
      area++;
      if (x === 0 || y === 0 || x === side - 1 || y === lastRow) continue;
      for (let way = 0; way < 8; way++) {
        const next = at + around[way]!;
        if (mask[next] === 0) continue;
        mask[next] = 0;
        waiting.push(next);
      }
    }
    const width = right - left + 1;
    const height = bottom - top + 1;
    const size = Math.max(width, height);
    if (size < smallest || left === 0 || top === 0 || right === side - 1 || bottom === lastRow) continue;
    blobs.push({ x: left + width / 2, y: top + height / 2, width, height, size, area });
  }
  return blobs;
}

/** What stands out from its surroundings, `radius` pixels each way: 1 where darker, −1 where lighter. */
export function contrastOf(grey: Grey, radius: number): Int8Array {
  const { values } = grey;
  const means = blurred(values, grey, radius);
  const gaps = new Float32Array(values.length);
  for (let at = 0; at < values.length; at++) gaps[at] = Math.abs(values[at]! - means[at]!);
  const usualGaps = blurred(gaps, grey, radius);
  const contrast = new Int8Array(values.length);
  for (let at = 0; at < values.length; at++) {
    if (gaps[at]! > FAINTEST_INK + 0.3 * usualGaps[at]!) contrast[at] = values[at]! < means[at]! ? 1 : -1;
  }
  return contrast;
}

/** The boldest blobs of one shade that could be letters, measured in the picture's pixels. */
export function letterBlobs(grey: Grey, contrast: Int8Array, shade: Shade): Blob[] {
  const { width, height, step } = grey;
  const mask = new Uint8Array(contrast.length);
  for (let at = 0; at < mask.length; at++) mask[at] = contrast[at] === shade ? 1 : 0;
  return blobsOf(mask, width, SMALLEST_LETTER)
    .filter((blob) => blob.size < Math.min(width, height) / 3.5 && blob.area > 0.07 * blob.size ** 2)
    .map((blob) => ({ blob, boldness: spreadIn(grey, blob) ** 2 * blob.size }))
    .sort((a, b) => b.boldness - a.boldness)
    .slice(0, MOST_BLOBS)
    .map(({ blob }) => ({
      x: blob.x * step,
      y: blob.y * step,
      width: blob.width * step,
      height: blob.height * step,
      size: blob.size * step,
      area: blob.area * step * step,
    }));
}

/** From the darkest to the lightest value on a cross through the blob. Letters have more than a carpet's flecks. */
function spreadIn({ width, values }: Grey, blob: Blob): number {
  const [left, top] = [blob.x - blob.width / 2 - 1, blob.y - blob.height / 2 - 1];
  const cross: number[] = [];
  for (let x = left; x < left + blob.width + 2; x++) cross.push(values[Math.floor(blob.y) * width + x]!);
  for (let y = top; y < top + blob.height + 2; y++) cross.push(values[y * width + Math.floor(blob.x)]!);
  return Math.max(...cross) - Math.min(...cross);
}

function blurred(values: Float32Array, { width, height }: Grey, radius: number): Float32Array {
  return blurAndFlip(blurAndFlip(values, width, height, radius), height, width, radius);
}

/** A running mean along each row, written as a column, so that a second call blurs the other way and flips back. */
function blurAndFlip(values: Float32Array, width: number, height: number, radius: number): Float32Array {
  const flipped = new Float32Array(values.length);
  const sums = new Float64Array(width + 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) sums[x + 1] = sums[x]! + values[y * width + x]!;
    for (let x = 0; x < width; x++) {
      const from = Math.max(x - radius, 0);
      const to = Math.min(x + radius + 1, width);
      flipped[x * height + y] = (sums[to]! - sums[from]!) / (to - from);
    }
  }
  return flipped;
}
