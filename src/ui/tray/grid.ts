/** A board, or one that is still being typed: `null` is a tile yet to come. */
export interface Draft {
  readonly rows: number;
  readonly columns: number;
  readonly tiles: readonly (string | null)[];
}

/** The cell numbers, row by row, as they lie after some quarter turns clockwise. */
export function turned({ rows, columns }: Draft, turns: number): number[][] {
  let grid = Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, at) => row * columns + at));
  for (let turn = 0; turn < turns % 4; turn++) {
    const before = grid;
    grid = (before[0] ?? []).map((_, column) => before.flatMap((row) => row[column] ?? []).reverse());
  }
  return grid;
}

/** The draft that lies as this one does after some quarter turns. */
export function turnedDraft(draft: Draft, turns: number): Draft {
  const rows = turned(draft, turns);
  return {
    rows: rows.length,
    columns: rows[0]?.length ?? 0,
    tiles: rows.flat().map((cell) => draft.tiles[cell] ?? null),
  };
}

/** How far an arrow key moves in reading order. Undefined for any other key. */
export function arrowStep(key: string, columns: number): number | undefined {
  return { ArrowUp: -columns, ArrowDown: columns, ArrowLeft: -1, ArrowRight: 1 }[key];
}
