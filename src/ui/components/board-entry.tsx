import { formatTile } from "../../engine/board/board.ts";
import type { PageTexts } from "../../texts/en/page.ts";
import { type Draft, Tray } from "./tray.tsx";

export const SIDES = [3, 4, 5, 6];

/** The faces that no single key types. */
const FACES = ["qu", "q", "an", "er", "he", "in", "th"];

/** Keeps a phone from correcting, completing or remembering what is typed. */
export const AS_TYPED = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: "false",
} as const as Record<string, string>;

export function emptyDraft(side = 4): Draft {
  return { rows: side, columns: side, tiles: Array(side * side).fill(null) };
}

interface EntryProps {
  texts: PageTexts;
  draft: Draft;
  cursor?: number;
  /** The next two letters share a tile. */
  pairing?: boolean;
}

/** A tray to type a board into. One field takes all the typing, so a phone's keyboard never sees the focus move. */
export function BoardEntry({ texts, draft, cursor = 0, pairing = false }: EntryProps) {
  const cell = Math.min(cursor, draft.tiles.length - 1);
  const place = texts.cell(Math.floor(cell / draft.columns) + 1, (cell % draft.columns) + 1);
  return (
    <>
      <div class="entry-tray">
        <Tray board={draft} texts={texts} cursor={cell} />
        <input class="keyboard" aria-label={`${texts.board}: ${place}`} enterkeyhint="done" {...AS_TYPED} />
      </div>
      <fieldset class="keys" aria-label={texts.specialTiles}>
        {FACES.map((face) => (
          <button type="button" data-face={face} translate="no">
            {formatTile(face)}
          </button>
        ))}
        <button type="button" class="long" data-key="pair" aria-pressed={`${pairing}`}>
          {texts.twoLetters}
        </button>
        <button type="button" class="long" data-face="">
          {texts.blocked}
        </button>
        <button type="button" class="primary" data-key="done">
          {texts.done}
        </button>
      </fieldset>
    </>
  );
}

export function SizeMenu({ texts, draft }: { texts: PageTexts; draft: Draft }) {
  const shape = `${draft.rows}×${draft.columns}`;
  const isUsual = draft.rows === draft.columns && SIDES.includes(draft.rows);
  return (
    <select class="size" aria-label={texts.size}>
      {SIDES.map((side) => (
        <option value={side} selected={isUsual && side === draft.rows}>{`${side}×${side}`}</option>
      ))}
      {!isUsual && (
        <option selected disabled>
          {shape}
        </option>
      )}
    </select>
  );
}
