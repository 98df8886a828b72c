import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { BLOCKED, type Board, formatTile, WILD } from "../../../engine/board/board.ts";
import { A_TO_Z, type FoldRule, fold, lettersOf } from "../../../languages/fold.ts";
import type { Reading } from "../../../photo/read.ts";
import { UNTRANSLATED } from "../../attributes.ts";
import { useTexts } from "../../site.ts";
import type { Dispatch } from "../../store.ts";
import { Tray } from "../../tray/tray.tsx";
import { flattened, Picture } from "./picture.tsx";
import type { Action } from "./state.ts";

interface CheckingProps {
  picture: ImageData;
  reading: Reading;
  mending?: number | undefined;
  rule: FoldRule | undefined;
  dispatch: Dispatch<Action>;
  onBoard(board: Board): void;
}

/** The board beside its picture. A tap on a tile shows that tile's picture, and the letters to choose from. */
export function Checking({ picture, reading, mending, rule, dispatch, onBoard }: CheckingProps) {
  const [texts, page] = [useTexts("photo"), useTexts("page")];
  const { board, doubtful, corners } = reading;
  const size = board.rows;
  const pixels = useMemo(() => flattened(picture, corners, size, mending), [corners, mending]);
  const choices = useRef<HTMLDivElement>(null);
  const lastMended = useRef<number | undefined>(undefined);
  // The control that had the focus has just gone.
  useLayoutEffect(() => {
    const next = mending === undefined ? `[data-cell="${lastMended.current}"]` : ".faces button";
    choices.current?.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
    lastMended.current = mending;
  }, [mending]);

  const advice = doubtful.length > 0 ? texts.doubts({ tiles: doubtful.length }) : texts.compare;
  return (
    <>
      <p class="note" role="status">
        {mending === undefined
          ? advice
          : texts.whichLetter({
              place: page.cell({ row: Math.floor(mending / size) + 1, column: (mending % size) + 1 }),
            })}
      </p>
      <div class="compared" ref={choices}>
        <Picture pixels={pixels} label={texts.picture} />
        {mending === undefined ? (
          <Tray
            board={board}
            marked={{ cells: doubtful, as: texts.doubtful }}
            onTap={(cell) => dispatch({ type: "pick", cell })}
          />
        ) : (
          <Faces tile={board.tiles[mending] ?? BLOCKED} rule={rule} dispatch={dispatch} />
        )}
      </div>
      {mending === undefined && (
        <div class="pair">
          <button type="button" onClick={() => dispatch({ type: "outline", outline: { corners, size } })}>
            {texts.corners}
          </button>
          <button type="button" class="primary" onClick={() => onBoard(board)}>
            {texts.use}
          </button>
        </div>
      )}
    </>
  );
}

function Faces({ tile, rule, dispatch }: { tile: string } & Pick<CheckingProps, "rule" | "dispatch">) {
  const [texts, page] = [useTexts("photo"), useTexts("page")];
  /** While a two-letter tile is chosen: nothing yet, or its first letter. */
  const [begun, setBegun] = useState<string | undefined>(undefined);
  const letters = lettersOf(rule?.alphabet ?? A_TO_Z);
  const wholes = [...(letters.includes("a") ? ["qu"] : []), WILD, tile || WILD];
  const faces = [...new Set([...letters, ...wholes])];

  function choose(face: string): void {
    if (begun === "") setBegun(face);
    else dispatch({ type: "mend", tile: (begun ?? "") + face });
  }

  function type({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (!ctrlKey && !metaKey && letters.includes(fold(key, rule))) choose(fold(key, rule));
  }

  return (
    <fieldset class="faces" aria-label={texts.letters} onKeyDown={type}>
      <div {...UNTRANSLATED} data-repeats>
        {faces.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={face === WILD ? page.wild : undefined}
            aria-pressed={face === (begun ?? tile) || undefined}
            disabled={begun !== undefined && !letters.includes(face)}
            onClick={() => choose(face)}
          >
            {formatTile(face)}
          </button>
        ))}
      </div>
      <div class="pair">
        <button
          type="button"
          aria-pressed={begun !== undefined}
          onClick={() => setBegun(begun === undefined ? "" : undefined)}
        >
          {page.twoLetters}
        </button>
        <button type="button" onClick={() => dispatch({ type: "mend", tile: BLOCKED })}>
          {page.blocked}
        </button>
        <button type="button" onClick={() => dispatch({ type: "pick", cell: undefined })}>
          {texts.back}
        </button>
      </div>
    </fieldset>
  );
}
