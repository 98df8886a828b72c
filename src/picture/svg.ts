import { BLOCKED } from "../engine/board/board.ts";
import { CAP_HEIGHT, CELL } from "./glyph.ts";
import { BASELINE, COLOURS, cornerOf, DIE, faceOf, labelOf, PATH_WIDTH, type Scene, sizeOf } from "./scene.ts";

/** Letters are outlines, so the picture needs no font and holds none of the request's text. */
export function boardSvg(scene: Scene): string {
  const { width, height, scale } = sizeOf(scene.board);
  const cells = [...scene.board.tiles.keys()];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width / scale} ${height / scale}">`,
    `<rect width="100%" height="100%" fill="${COLOURS.tray}"/>`,
    ...cells.map((cell) => die(scene, cell)),
    line(scene),
    `<g fill="${COLOURS.ink}">`,
    ...cells.map((cell) => letters(scene, cell)),
    "</g></svg>",
  ].join("");
}

function die(scene: Scene, cell: number): string {
  const { x, y } = cornerOf(scene.board, cell);
  const side = CELL - 2 * DIE.inset;
  const box = (height: number, paint: string) =>
    `<rect x="${x + DIE.inset}" y="${y + DIE.inset}" width="${side}" height="${height}" rx="${DIE.radius}" ${paint}/>`;
  if (scene.board.tiles[cell] === BLOCKED) return box(side, `fill="${COLOURS.die}" opacity=".14"`);
  return box(side, `fill="${COLOURS.edge}"`) + box(side - DIE.edge, `fill="${COLOURS[faceOf(scene, cell)]}"`);
}

function line({ board, path }: Scene): string {
  if (path.length < 2) return "";
  const points = path.map((cell) => cornerOf(board, cell)).map(({ x, y }) => `${x + CELL / 2},${y + CELL / 2}`);
  const stroke = `stroke="${COLOURS.path}" stroke-width="${PATH_WIDTH}" stroke-linecap="round" stroke-linejoin="round"`;
  return `<polyline points="${points.join(" ")}" fill="none" ${stroke}/>`;
}

function letters({ board }: Scene, cell: number): string {
  const tile = board.tiles[cell] ?? BLOCKED;
  if (tile === BLOCKED) return "";
  const { glyphs, width, scale } = labelOf(tile);
  const corner = cornerOf(board, cell);
  const baseline = corner.y + BASELINE - (CAP_HEIGHT * (1 - scale)) / 2;
  return glyphs
    .map(({ glyph, x }) => {
      const left = corner.x + CELL / 2 + (x - width / 2) * scale;
      const place = `translate(${left.toFixed(1)} ${baseline.toFixed(1)}) scale(${scale.toFixed(2)})`;
      return `<path transform="${place}" d="${glyph.outline}"/>`;
    })
    .join("");
}
