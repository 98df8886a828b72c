import * as v from "valibot";

const side = v.pipe(v.number(), v.integer(), v.minValue(1));

/** Checks a board that was stored. */
export const boardShape = v.pipe(
  v.object({ rows: side, columns: side, tiles: v.array(v.pipe(v.string(), v.regex(/^(\*|(\p{L}\p{M}*){0,2})$/u))) }),
  v.check(({ rows, columns, tiles }) => tiles.length === rows * columns),
);
