import { FULL, type Glyph, RUN_BITS } from "./glyph.ts";

/** How much of each pixel a shape covers, from 0 to `FULL`. `left` and `top` place it from its origin. */
export interface Mask {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly coverage: Uint8Array;
}

type Box = Omit<Mask, "coverage">;

export function glyphMask({ left, top, width, height, runs }: Glyph): Mask {
  const coverage = new Uint8Array(width * height);
  const bytes = atob(runs);
  for (let index = 0, at = 0; index < bytes.length; index++) {
    const run = bytes.charCodeAt(index);
    const end = at + (run & ((1 << RUN_BITS) - 1)) + 1;
    for (; at < end; at++) coverage[at] = run >> RUN_BITS;
  }
  return { left, top, width, height, coverage };
}

/** `distance` is how far a point lies outside the shape. Inside, it is negative. */
export function shapeMask(box: Box, distance: (x: number, y: number) => number): Mask {
  const { left, top, width, height } = box;
  const coverage = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; ) {
      const away = distance(left + column + 0.5, top + row + 0.5);
      // No edge is nearer than that, so the pixels up to there are all alike.
      const end = Math.min(width, column + Math.max(1, Math.floor(Math.abs(away))));
      const level = Math.round(FULL * Math.min(1, Math.max(0, 0.5 - away)));
      if (level > 0) coverage.fill(level, row * width + column, row * width + end);
      column = end;
    }
  }
  return { ...box, coverage };
}

/** Scales a mask down about its origin. Each new pixel is the mean of the area that it stands for. */
export function shrink(mask: Mask, scale: number): Mask {
  if (scale === 1) return mask;
  const [left, top] = [Math.floor(mask.left * scale), Math.floor(mask.top * scale)];
  const width = Math.ceil((mask.left + mask.width) * scale) - left;
  const height = Math.ceil((mask.top + mask.height) * scale) - top;
  // A spare row and column take the shares of zero that fall past the edge.
  const stride = width + 1;
  const sums = new Float32Array(stride * (height + 1));
  for (let row = 0; row < mask.height; row++) {
    const y = (mask.top + row) * scale - top;
    const upper = Math.min(scale, 1 - (y % 1));
    for (let column = 0; column < mask.width; column++) {
      const level = mask.coverage[row * mask.width + column]!;
      if (level === 0) continue;
      const x = (mask.left + column) * scale - left;
      const near = Math.min(scale, 1 - (x % 1));
      const at = Math.floor(y) * stride + Math.floor(x);
      sums[at]! += level * upper * near;
      sums[at + 1]! += level * upper * (scale - near);
      sums[at + stride]! += level * (scale - upper) * near;
      sums[at + stride + 1]! += level * (scale - upper) * (scale - near);
    }
  }
  const coverage = new Uint8Array(width * height);
  for (let at = 0; at < coverage.length; at++) coverage[at] = Math.round(sums[at + Math.floor(at / width)]!);
  return { left, top, width, height, coverage };
}
