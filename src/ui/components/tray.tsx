import { BLOCKED, formatTile, touches } from "../../engine/board/board.ts";
import type { PageTexts } from "../../texts/en/page.ts";

/** A board, or one that is still being typed: `null` is a tile yet to come. */
export interface Draft {
  readonly rows: number;
  readonly columns: number;
  readonly tiles: readonly (string | null)[];
}

interface TrayProps {
  board: Draft;
  texts: PageTexts;
  path?: readonly number[] | undefined;
  /** The cells that lead on to a word. Once given, the others fade. */
  lit?: readonly number[] | undefined;
  /** The cell that typing fills next. */
  cursor?: number | undefined;
  /** Quarter turns clockwise. The letters stay upright. */
  turns?: number | undefined;
  mood?: "good" | "bad" | undefined;
  /** A picture, with no buttons. */
  still?: boolean | undefined;
}

export function Tray(props: TrayProps) {
  const { board, texts, path = [], lit, turns = 0, mood, still } = props;
  const rows = turned(board, turns);
  const columns = rows[0]?.length ?? 0;
  const classes = ["tray", mood, lit && "hinting", columns < 3 && "narrow", columns > 6 && "wide"];
  const described = { role: still ? "img" : "group", "aria-label": labelOf(props) };
  return (
    <div class={classNames(classes)} translate="no" {...described}>
      {rows.map((cells, row) => (
        <div class="tiles">
          {cells.map((cell, column) => (
            <Tile {...props} cell={cell} place={texts.cell(row + 1, column + 1)} />
          ))}
        </div>
      ))}
      <svg viewBox={`0 0 ${columns} ${rows.length}`} aria-hidden="true">
        <path d={arrows(path, rows.flat(), columns)} />
      </svg>
    </div>
  );
}

function labelOf({ board, texts, still }: TrayProps): string {
  return still ? `${texts.board}: ${board.tiles.map((tile) => formatTile(tile ?? "")).join(" ")}` : texts.board;
}

function Tile({
  board,
  texts,
  path = [],
  lit,
  cursor,
  still,
  cell,
  place,
}: TrayProps & { cell: number; place: string }) {
  const tile = board.tiles[cell] ?? null;
  const step = path.indexOf(cell) + 1;
  const isLit = lit?.includes(cell);
  const face = tile ? formatTile(tile) : "";
  const states = [tile === null && "empty", tile === BLOCKED && "blocked", step > 0 && "on", isLit && "lit"];
  const classes = classNames(["tile", ...states, cell === cursor && "cursor"]);
  const die = <span data-step={step || undefined}>{face}</span>;
  if (still) return <span class={classes}>{die}</span>;

  const name = face || (tile === null ? texts.emptyTile : texts.blocked);
  const label = [name, place, step > 0 && texts.step(step), isLit && texts.leadsOn].filter(Boolean).join(", ");
  // One stop for the Tab key; arrow keys move within.
  const isTabStop = cursor === undefined && cell === (path.at(-1) ?? 0);
  return (
    <button type="button" class={classes} data-cell={cell} aria-label={label} tabindex={isTabStop ? 0 : -1}>
      {die}
    </button>
  );
}

const classNames = (names: readonly (string | false | undefined)[]) => names.filter(Boolean).join(" ");

/** The cell numbers, row by row, as they lie after the turns. */
function turned({ rows, columns }: Draft, turns: number): number[][] {
  let grid = Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, at) => row * columns + at));
  for (let turn = 0; turn < turns % 4; turn++) {
    const before = grid;
    grid = (before[0] ?? []).map((_, column) => before.flatMap((row) => row[column] ?? []).reverse());
  }
  return grid;
}

/** An arrow across each gap that the path crosses, short enough to leave the letters clear. */
function arrows(path: readonly number[], shown: readonly number[], columns: number): string {
  const places = path.map((cell) => shown.indexOf(cell));
  const centre = (place: number) => [(place % columns) + 0.5, Math.floor(place / columns) + 0.5] as const;
  const strokes = places.map((to, index) => {
    const from = places[index - 1];
    if (from === undefined || !touches({ columns }, from, to)) return "";
    const [[x0, y0], [x1, y1]] = [centre(from), centre(to)];
    const length = Math.hypot(x1 - x0, y1 - y0);
    const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
    const point = (along: number, aside: number) =>
      `${((x0 + x1) / 2 + dx * along - dy * aside).toFixed(2)} ${((y0 + y1) / 2 + dy * along + dx * aside).toFixed(2)}`;
    return `M${point(0.14, 0)}L${point(-0.1, 0.13)} ${point(-0.1, -0.13)}Z`;
  });
  return strokes.join("");
}
