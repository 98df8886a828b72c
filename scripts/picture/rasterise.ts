import { FULL } from "../../src/picture/glyph.ts";
import type { Mask } from "../../src/picture/masks.ts";

export type Point = readonly [x: number, y: number];

/** Lines across each row of pixels. Along a line, coverage is exact. */
const LINES_PER_ROW = 8;

/** Fills closed polygons by the non-zero rule, as fonts ask. */
export function rasterise(polygons: readonly (readonly Point[])[]): Mask {
  const [xs, ys] = [polygons.flat().map(([x]) => x), polygons.flat().map(([, y]) => y)];
  const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const [width, height] = [Math.ceil(Math.max(...xs)) - left, Math.ceil(Math.max(...ys)) - top];
  const covered = new Float32Array(width * height);
  for (let line = 0; line < height * LINES_PER_ROW; line++) {
    const rowStart = Math.floor(line / LINES_PER_ROW) * width - left;
    for (const [from, to] of spansAt(polygons, top + (line + 0.5) / LINES_PER_ROW)) {
      for (let x = Math.floor(from); x < to; x++) covered[rowStart + x]! += Math.min(x + 1, to) - Math.max(x, from);
    }
  }
  const coverage = Uint8Array.from(covered, (sum) => Math.round((FULL * sum) / LINES_PER_ROW));
  return { left, top, width, height, coverage };
}

/** The stretches of a level line that lie inside. */
function spansAt(polygons: readonly (readonly Point[])[], y: number): [from: number, to: number][] {
  const crossings: { x: number; turn: number }[] = [];
  for (const points of polygons) {
    let [x0, y0] = points.at(-1)!;
    for (const [x1, y1] of points) {
      if (y0 < y !== y1 < y) crossings.push({ x: x0 + ((y - y0) * (x1 - x0)) / (y1 - y0), turn: Math.sign(y1 - y0) });
      x0 = x1;
      y0 = y1;
    }
  }
  crossings.sort((a, b) => a.x - b.x);
  const spans: [number, number][] = [];
  let winding = 0;
  for (const [index, { x, turn }] of crossings.entries()) {
    winding += turn;
    if (winding !== 0) spans.push([x, crossings[index + 1]!.x]);
  }
  return spans;
}
