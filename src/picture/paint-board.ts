// Composes a board's pixels from dice, strokes and the glyphs that the build drew.
import { BLOCKED } from "../engine/board/board.ts";
import { Canvas } from "./canvas.ts";
import { CAP_HEIGHT, CELL } from "./glyph.ts";
import { glyphMask, type Mask, shapeMask, shrink } from "./masks.ts";
import { BASELINE, type Colour, cornerOf, DIE, faceOf, labelOf, PATH_WIDTH, type Scene, sizeOf } from "./scene.ts";

/** Dice and strokes come in a few kinds and three scales, so each is drawn once and kept. */
const dice = new Map<string, Uint8Array[]>();
const strokes = new Map<string, Mask>();

export function paintBoard(scene: Scene): Canvas {
  const { board, path } = scene;
  const { width, height, scale } = sizeOf(board);
  const canvas = new Canvas(width, height);
  const corners = board.tiles.map((_, cell) => cornerOf(board, cell));

  for (const [cell, { x, y }] of corners.entries()) {
    const face = board.tiles[cell] === BLOCKED ? undefined : faceOf(scene, cell);
    const rows = kept(dice, `${face} ${scale}`, () => drawDie(face, scale));
    canvas.paste(rows, x * scale, y * scale);
  }
  for (let step = 1; step < path.length; step++) {
    const [from, to] = [corners[path[step - 1]!]!, corners[path[step]!]!];
    const [across, down] = [(to.x - from.x) * scale, (to.y - from.y) * scale];
    const mask = kept(strokes, `${across} ${down}`, () => strokeMask(across, down, (PATH_WIDTH / 2) * scale));
    canvas.paint(mask, (from.x + CELL / 2) * scale, (from.y + CELL / 2) * scale, "path");
  }
  const labels = new Map<string, Mask[]>();
  for (const [cell, { x, y }] of corners.entries()) {
    const tile = board.tiles[cell]!;
    if (tile === BLOCKED) continue;
    for (const mask of kept(labels, tile, () => labelMasks(tile, scale))) {
      canvas.paint(mask, x * scale, y * scale, "ink");
    }
  }
  return canvas;
}

function kept<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** A cell with its die. With no face, it has a faint hollow. */
function drawDie(face: Colour | undefined, scale: number): Uint8Array[] {
  const canvas = new Canvas(CELL * scale, CELL * scale);
  const whole = dieMask(0, scale);
  if (face) {
    canvas.paint(whole, 0, 0, "edge");
    canvas.paint(dieMask(DIE.edge, scale), 0, 0, face);
  } else canvas.paint({ ...whole, coverage: whole.coverage.map(Math.sign) }, 0, 0, "die");
  return canvas.cut();
}

/** A die's outline, less this much of its foot. */
function dieMask(foot: number, scale: number): Mask {
  const straight = CELL / 2 - DIE.inset - DIE.radius;
  return shapeMask({ left: 0, top: 0, width: CELL * scale, height: CELL * scale }, (x, y) => {
    const beside = Math.max(0, Math.abs(x / scale - CELL / 2) - straight);
    const above = Math.max(0, Math.abs(y / scale - (CELL - foot) / 2) - (straight - foot / 2));
    return (Math.hypot(beside, above) - DIE.radius) * scale;
  });
}

/** A line with round ends, from the origin. */
function strokeMask(across: number, down: number, radius: number): Mask {
  const reach = Math.ceil(radius);
  const box = {
    left: Math.min(0, across) - reach,
    top: Math.min(0, down) - reach,
    width: Math.abs(across) + 2 * reach,
    height: Math.abs(down) + 2 * reach,
  };
  return shapeMask(box, (x, y) => {
    const along = Math.min(1, Math.max(0, (x * across + y * down) / (across ** 2 + down ** 2)));
    return Math.hypot(x - along * across, y - along * down) - radius;
  });
}

/** A tile's letters, placed from its cell's corner. */
function labelMasks(tile: string, cellScale: number): Mask[] {
  const { glyphs, width, scale } = labelOf(tile);
  const baseline = Math.round((BASELINE - (CAP_HEIGHT * (1 - scale)) / 2) * cellScale);
  return glyphs.map(({ glyph, x }) => {
    const mask = shrink(glyphMask(glyph), scale * cellScale);
    const origin = Math.round((CELL / 2 + (x - width / 2) * scale) * cellScale);
    return { ...mask, left: origin + mask.left, top: baseline + mask.top };
  });
}
