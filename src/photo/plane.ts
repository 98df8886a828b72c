export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a place on the board, counted in cells, lies in the picture. Cells have their centres at whole numbers. */
export type Plane = (column: number, row: number) => Point;

/** A place on the board that was seen at a point of the picture. */
export interface Sighting extends Point {
  readonly column: number;
  readonly row: number;
}

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** Positive where the way from a through b to c bends clockwise on the screen. */
export const bend = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Whether four corners go clockwise round a shape with no dent. */
export function isClockwise(corners: readonly Point[]): boolean {
  return corners.every((corner, at) => bend(corner, corners[(at + 1) % 4]!, corners[(at + 2) % 4]!) > 0);
}

/** The plane of a board with these outer corners, clockwise from the first tile's. */
export function planeBetween(corners: readonly Point[], size: number): Plane {
  const [near, far] = [-0.5, size - 0.5];
  const sightings = corners.map(({ x, y }, at) => ({ x, y, column: at % 3 ? far : near, row: at < 2 ? near : far }));
  return fitPlane(sightings, 0);
}

/** The mean side of a cell in pixels. */
export function pitchAt(plane: Plane, column: number, row: number): number {
  return Math.sqrt(Math.abs(bend(plane(column, row), plane(column + 1, row), plane(column, row + 1))));
}

/** The perspective that fits best. `stiffness` holds it back, so that a few shaky sightings give a flat view. */
export function fitPlane(sightings: readonly Sighting[], stiffness = 0.3): Plane {
  const [origin, next] = sightings as [Sighting, Sighting];
  const unit = distance(origin, next) / Math.hypot(origin.column - next.column, origin.row - next.row);
  const equations = Array.from({ length: 8 }, () => new Float64Array(9));
  const add = (terms: number[]) => {
    for (let i = 0; i < 8; i++) if (terms[i]) for (let j = 0; j < 9; j++) equations[i]![j]! += terms[i]! * terms[j]!;
  };
  for (const sighting of sightings) {
    const [u, v] = [sighting.column - origin.column, sighting.row - origin.row];
    const [x, y] = [(sighting.x - origin.x) / unit, (sighting.y - origin.y) / unit];
    add([u, v, 1, 0, 0, 0, -u * x, -v * x, x]);
    add([0, 0, 0, u, v, 1, -u * y, -v * y, y]);
  }
  equations[6]![6]! += stiffness;
  equations[7]![7]! += stiffness;
  const h = solve(equations);
  return (column, row) => {
    const u = column - origin.column;
    const v = row - origin.row;
    const scale = unit / (h[6]! * u + h[7]! * v + 1);
    return {
      x: origin.x + (h[0]! * u + h[1]! * v + h[2]!) * scale,
      y: origin.y + (h[3]! * u + h[4]! * v + h[5]!) * scale,
    };
  };
}

/** Gauss–Jordan elimination. Normal equations need no pivoting. */
function solve(equations: Float64Array[]): number[] {
  const size = equations.length;
  for (const [at, pivot] of equations.entries()) {
    for (const other of equations) {
      if (other === pivot) continue;
      const factor = other[at]! / pivot[at]!;
      for (let term = at; term <= size; term++) other[term]! -= factor * pivot[term]!;
    }
  }
  return equations.map((equation, at) => equation[size]! / equation[at]!);
}
