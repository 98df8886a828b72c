import { BLOCKED, formatTile, WILD } from "../../engine/board/board.ts";
import { piecesAlong } from "../../engine/search/path.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { classNames } from "../class-names.ts";
import { useTexts } from "../site.ts";
import { arrowStep, type Draft, turned } from "./grid.ts";
import { PathLine } from "./path-line.tsx";

export interface TrayProps {
  board: Draft;
  /** The language of the letters. */
  lang?: string | undefined;
  path?: readonly number[] | undefined;
  /** The word that the path spells. A wild tile on the path shows its letter. */
  word?: string | undefined;
  /** The cells that lead on to a word. Once given, the others fade. */
  lit?: readonly number[] | undefined;
  /** The cell that typing fills next. */
  cursor?: number | undefined;
  /** Cells that get the class `marked`, and a word for it in their labels. */
  marked?: { readonly cells: readonly number[]; readonly as: string } | undefined;
  /** Quarter turns clockwise. The letters stay upright. */
  turns?: number | undefined;
  mood?: "good" | "bad" | undefined;
  /** Without it the tray is a picture, with no buttons. */
  onTap?: ((cell: number) => void) | undefined;
  /** The pointer's handlers of a `SwipeTray`. */
  swipe?: object | undefined;
}

export function Tray(props: TrayProps) {
  const { board, path = [], word = "", lit, turns = 0, mood, onTap, swipe } = props;
  const texts = useTexts("page");
  const rows = turned(board, turns);
  const columns = rows[0]?.length ?? 0;
  const pieces = piecesAlong(board, path, word);
  const spoken = useSpokenRows(board, turns);
  const role = onTap
    ? ({
        role: "group",
        "aria-label": texts.board,
        "aria-description": spoken,
        onKeyDown: moveFocus,
        ...swipe,
      } as const)
    : ({ role: "img", "aria-label": `${texts.board}. ${spoken}` } as const);
  const shape = columns < 3 ? "narrow" : columns > 6 && "wide";
  return (
    <div
      class={classNames("tray", mood, shape, lit && "hinting", swipe && "swipes")}
      data-repeats
      {...UNTRANSLATED}
      {...role}
    >
      {rows.map((cells, row) => (
        <div key={row} class="tiles">
          {cells.map((cell, column) => (
            <Tile
              key={cell}
              {...props}
              cell={cell}
              pieces={pieces}
              place={texts.cell({ row: row + 1, column: column + 1 })}
            />
          ))}
        </div>
      ))}
      <PathLine path={path} rows={rows} />
    </div>
  );
}

/** The board as a screen reader should say it, row by row as it lies. */
function useSpokenRows(board: Draft, turns = 0): string {
  const texts = useTexts("page");
  const nameOf = (tile: string | null = null) =>
    tile === null ? texts.emptyTile : tile === BLOCKED ? texts.blocked : tile === WILD ? texts.wild : formatTile(tile);
  return turned(board, turns)
    .map((cells, row) =>
      texts.boardRow({ row: row + 1, tiles: cells.map((cell) => nameOf(board.tiles[cell])).join(", ") }),
    )
    .join(" ");
}

function Tile(props: TrayProps & { cell: number; pieces: string[]; place: string }) {
  const { board, lang, path = [], lit, cursor, marked, onTap, cell, pieces, place } = props;
  const texts = useTexts("page");
  const tile = board.tiles[cell] ?? null;
  const step = path.indexOf(cell) + 1;
  const isLit = lit?.includes(cell);
  const mark = marked?.cells.includes(cell) && marked.as;
  const face = tile ? formatTile(pieces[step - 1] ?? tile) : "";
  const kind = tile === null ? "empty" : tile === BLOCKED ? "blocked" : tile === WILD && "wild";
  const classes = classNames(
    "tile",
    kind,
    step > 0 && "on",
    isLit && "lit",
    cell === cursor && "cursor",
    mark && "marked",
  );
  const die = (
    <span data-step={step || undefined}>
      <b lang={lang}>{face}</b>
    </span>
  );
  if (!onTap) return <span class={classes}>{die}</span>;

  const kindName = kind && { empty: texts.emptyTile, blocked: texts.blocked, wild: texts.wild }[kind];
  const label = [face, kindName, place, step > 0 && texts.step({ step }), isLit && texts.leadsOn, mark].filter(Boolean);
  // One stop for the Tab key; arrow keys move within.
  const isTabStop = cursor === undefined && cell === (path.at(-1) ?? 0);
  return (
    <button
      type="button"
      class={classes}
      data-cell={cell}
      aria-label={label.join(", ")}
      tabIndex={isTabStop ? 0 : -1}
      onClick={() => onTap(cell)}
    >
      {die}
    </button>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const tile = event.target as HTMLElement;
  const step = arrowStep(event.key, tile.parentElement?.childElementCount ?? 0);
  if (step === undefined) return;
  event.preventDefault();
  const tiles = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(".tile")];
  tiles[tiles.indexOf(tile) + step]?.focus();
}
