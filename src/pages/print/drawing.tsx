import { BLOCKED, type Board, formatTile } from "../../engine/board/board.ts";
import { useTexts } from "../../ui/site.ts";

/** A board in black and white. A path runs from a black disc through rings. */
export function Drawing({ board: { rows, columns, tiles }, path }: { board: Board; path?: readonly number[] }) {
  const label = `${useTexts("page").board}: ${(path ?? [...tiles.keys()]).map((cell) => formatTile(tiles[cell] ?? "")).join(" ")}`;
  const centreOf = (cell: number) => ({ x: (cell % columns) * 100 + 50, y: Math.floor(cell / columns) * 100 + 50 });
  return (
    <svg
      class={path ? "drawing traced" : "drawing"}
      viewBox={`-3 -3 ${columns * 100 + 6} ${rows * 100 + 6}`}
      role="img"
      aria-label={label}
    >
      {path && <rect width={columns * 100} height={rows * 100} rx="14" />}
      {path && (
        <polyline
          points={path
            .map(centreOf)
            .map(({ x, y }) => `${x},${y}`)
            .join(" ")}
        />
      )}
      {tiles.map((tile, cell) => {
        const [{ x, y }, step] = [centreOf(cell), path?.indexOf(cell) ?? -1];
        return (
          <g key={cell} class={step === 0 ? "first" : step > 0 ? "on" : undefined}>
            {!path && <rect x={x - 46} y={y - 46} width="92" height="92" rx="14" />}
            {step >= 0 && <circle cx={x} cy={y} r="35" />}
            <text x={x} y={y} dy="0.35em">
              {tile === BLOCKED ? "■" : formatTile(tile)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
