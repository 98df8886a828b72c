/** Dice that lie face down: a board whose letters are still to come. */
export function HiddenBoard({ rows, columns }: { rows: number; columns: number }) {
  return (
    <svg class="hidden-board" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {Array.from({ length: rows * columns }, (_, cell) => (
        <rect key={cell} x={cell % columns} y={Math.floor(cell / columns)} width="0.86" height="0.86" rx="0.2" />
      ))}
    </svg>
  );
}
