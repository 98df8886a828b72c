import { useLayoutEffect, useRef } from "preact/hooks";
import { type Point, planeBetween } from "../../../photo/plane.ts";

const FLAT_SIDE = 480;
/** In cells. It shows the player that no row lies beyond the board. */
const MARGIN = 0.3;

export function Picture({ pixels, label }: { pixels: ImageData; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(pixels, 0, 0), [pixels]);
  return <canvas ref={canvas} width={pixels.width} height={pixels.height} role="img" aria-label={label} />;
}

/** The board in a picture, or one cell of it, as seen from straight above. */
export function flattened(picture: ImageData, corners: readonly Point[], size: number, cell?: number): ImageData {
  const plane = planeBetween(corners, size);
  const [column, row, cells] = cell === undefined ? [0, 0, size] : [cell % size, Math.floor(cell / size), 1];
  const offset = (pixel: number) => (pixel / FLAT_SIDE) * (cells + 2 * MARGIN) - MARGIN - 0.5;
  const flat = new ImageData(FLAT_SIDE, FLAT_SIDE);
  const [from, to] = [new Uint32Array(picture.data.buffer), new Uint32Array(flat.data.buffer)];
  for (let at = 0; at < to.length; at++) {
    const { x, y } = plane(column + offset(at % FLAT_SIDE), row + offset(Math.floor(at / FLAT_SIDE)));
    if (x >= 0 && x < picture.width) to[at] = from[Math.floor(y) * picture.width + Math.floor(x)] ?? 0;
  }
  return flat;
}
