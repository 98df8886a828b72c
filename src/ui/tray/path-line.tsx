import { touches } from "../../engine/board/board.ts";

/** One line through a path's cells, from a disc on the first. It breaks where two cells do not touch. */
export function PathLine({ path, rows }: { path: readonly number[]; rows: readonly (readonly number[])[] }) {
  const columns = rows[0]?.length ?? 0;
  const shown = rows.flat();
  const places = path.map((cell) => shown.indexOf(cell));
  const centre = (place: number) => [(place % columns) + 0.5, Math.floor(place / columns) + 0.5];
  const strokes = places.map((place, step) => {
    const isJoined = touches({ columns }, places[step - 1] ?? place, place);
    return `${isJoined ? "L" : "M"}${centre(place)}`;
  });
  const [x, y] = centre(places[0] ?? 0);
  return (
    <svg viewBox={`0 0 ${columns} ${rows.length}`} aria-hidden="true">
      <path d={strokes.join("")} />
      {path.length > 0 && <circle cx={x} cy={y} r="0.3" />}
    </svg>
  );
}
