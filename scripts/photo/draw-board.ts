// Draws pictures of boards for the tests and the benchmark.
import { SeededRandom } from "../../src/engine/game/random.ts";
import { fitPlane, type Point } from "../../src/photo/plane.ts";
import { strokesOf } from "./strokes.ts";

type Colour = readonly [number, number, number];

interface Style {
  readonly ink: Colour;
  readonly tile: Colour;
  readonly tray: Colour;
  /** Dice lie any way round and a little askew, and are lit unevenly. */
  readonly dice: boolean;
}

const STYLES = {
  tray: { ink: [25, 40, 120], tile: [235, 228, 205], tray: [40, 70, 140], dice: true },
  darkDice: { ink: [240, 240, 230], tile: [150, 30, 35], tray: [25, 20, 20], dice: true },
  screen: { ink: [255, 255, 255], tile: [235, 140, 20], tray: [20, 50, 100], dice: false },
  paper: { ink: [20, 20, 20], tile: [250, 250, 250], tray: [60, 60, 60], dice: false },
} as const satisfies Record<string, Style>;

export interface Drawing {
  readonly style?: keyof typeof STYLES;
  readonly width?: number;
  readonly height?: number;
  /** The board's corners as shares of the picture's width and height, clockwise from the first tile's. */
  readonly corners?: readonly (readonly [number, number])[];
  readonly seed?: number;
}

const AT_A_SLANT = [
  [0.27, 0.14],
  [0.76, 0.19],
  [0.8, 0.88],
  [0.17, 0.83],
] as const;
const TABLE: Colour = [150, 115, 80];
/** In pixels of the flat board. */
const CELL = 96;
const CAPITAL = 46;
const STROKE = 3.8;

/** A picture of a board in canonical form, where `_` is a missing die, with the corners that it was drawn at. */
export function drawBoard(board: string, drawing: Drawing = {}) {
  const { style = "tray", width = 640, height = 480, corners: shares = AT_A_SLANT, seed = 1 } = drawing;
  const { ink, tile, tray, dice } = STYLES[style];
  const numbers = new SeededRandom(String(seed));
  const random = () => numbers.below(1024) / 1024;
  const faces = board.split("-").map((row) => row.match(/\p{Lu}\p{Ll}*|_/gu)!);
  const cells = faces.map((row) => row.map((face) => drawCell(face, dice, random)));
  const [across, down] = [faces[0]!.length, faces.length];

  const corners: Point[] = shares.map(([x, y]) => ({ x: x * width, y: y * height }));
  const flat = [0, 1, 2, 3].map((at) => ({ x: at % 3 === 0 ? 0 : across, y: at < 2 ? 0 : down }));
  const sightings = corners.map(({ x, y }, at) => ({ column: x, row: y, ...flat[at]! }));
  const toBoard = fitPlane(sightings, 0);

  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let at = 0; at < width * height; at++) {
    const [left, top] = [at % width, Math.floor(at / width)];
    const { x, y } = toBoard(left, top);
    const cell = cells[Math.floor(y)]?.[Math.floor(x)];
    const cover = cell?.[Math.floor((y % 1) * CELL) * CELL + Math.floor((x % 1) * CELL)] ?? -1;
    const inTray = Math.min(x, y, across - x, down - y) > -0.15;
    const light = dice ? 1 - (0.35 * left) / width - (0.1 * top) / height + 0.06 * random() : 1;
    for (let channel = 0; channel < 3; channel++) {
      const behind = (inTray ? tray : TABLE)[channel]!;
      data[at * 4 + channel] = light * (cover < 0 ? behind : tile[channel]! + cover * (ink[channel]! - tile[channel]!));
    }
  }
  return { width, height, data, corners };
}

/** For each pixel: −1 beside the tile, and on it the share that ink covers. */
function drawCell(face: string, isDie: boolean, random: () => number): Float32Array {
  const cell = new Float32Array(CELL * CELL).fill(-1);
  if (face === "_") return cell;
  const wobble = () => (isDie ? random() - 0.5 : 0);
  const [middleX, middleY] = [CELL / 2 + 6 * wobble(), CELL / 2 + 6 * wobble()];
  const [half, radius] = isDie ? [0.44 * CELL, 0.2 * CELL] : [0.48 * CELL, 0.04 * CELL];
  for (let at = 0; at < cell.length; at++) {
    const x = Math.max(Math.abs((at % CELL) - middleX) - half + radius, 0);
    const y = Math.max(Math.abs(Math.floor(at / CELL) - middleY) - half + radius, 0);
    if (x * x + y * y < radius * radius) cell[at] = 0;
  }

  const angle = isDie ? (Math.floor(4 * random()) * Math.PI) / 2 + 0.2 * wobble() : 0;
  const [cos, sin] = [(Math.cos(angle) * CAPITAL) / 11.6, (Math.sin(angle) * CAPITAL) / 11.6];
  for (const stroke of strokesOf(face, isDie)) {
    const points = stroke.map(([x, y]) => ({ x: middleX + x * cos - y * sin, y: middleY + x * sin + y * cos }));
    for (let at = 1; at < points.length; at++) drawLine(cell, points[at - 1]!, points[at]!);
  }
  return cell;
}

function drawLine(cell: Float32Array, from: Point, to: Point): void {
  const [wide, high] = [to.x - from.x, to.y - from.y];
  for (let y = Math.floor(Math.min(from.y, to.y) - STROKE); y < Math.max(from.y, to.y) + STROKE; y++) {
    for (let x = Math.floor(Math.min(from.x, to.x) - STROKE); x < Math.max(from.x, to.x) + STROKE; x++) {
      const share = ((x - from.x) * wide + (y - from.y) * high) / (wide * wide + high * high || 1);
      const along = Math.min(Math.max(share, 0), 1);
      const cover = Math.min(STROKE - Math.hypot(x - from.x - along * wide, y - from.y - along * high), 1);
      if (cover > 0) cell[y * CELL + x] = Math.max(cell[y * CELL + x]!, cover);
    }
  }
}
