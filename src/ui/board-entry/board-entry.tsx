import { useLayoutEffect, useRef } from "preact/hooks";
import { AS_TYPED } from "../attributes.ts";
import { Problem } from "../notice.tsx";
import { useSite, useTexts } from "../site.ts";
import { arrowStep } from "../tray/grid.ts";
import { Tray } from "../tray/tray.tsx";
import { BoardText } from "./board-text.tsx";
import { CameraButtons } from "./camera.tsx";
import { type Finish, useBoardIntake } from "./intake.tsx";
import { Keys } from "./keys.tsx";
import { boardOf, erase, folded, isFinished, isMeantAsBoard, movedTo, place, type Typing, typeText } from "./typing.ts";

interface EntryProps {
  typing: Typing;
  lang: string;
  /** Take letters as they are typed, with no language's folding. */
  isExact?: boolean | undefined;
  /** The field takes the focus whenever this number changes to one above 0. */
  focus?: number | undefined;
  onChange(typing: Typing): void;
  /** The last tile is typed, a board is pasted, or Done is pressed. `boardOf` gives the board. */
  onDone(typing: Typing, how: Finish): void;
}

/** Phone keyboards send no key codes, so the field keeps one character whose loss means backspace. */
const ANCHOR = " ";

/** A tray to type, paste or photograph a board into. One field takes all the typing, so a phone's keyboard never sees the focus move. */
export function BoardEntry({ typing, lang, isExact, focus, onChange, onDone }: EntryProps) {
  const texts = useTexts("page");
  const { language, qIsQu = false } = useSite().dictionaries[lang] ?? {};
  const rule = isExact ? undefined : language;
  const { draft, awaits, refused } = typing;
  const cursor = Math.min(typing.cursor, draft.tiles.length - 1);
  const [row, column] = [Math.floor(cursor / draft.columns), cursor % draft.columns];
  const isPairing = awaits === "pair" || awaits === "second";
  const field = useRef<HTMLInputElement>(null);
  /** A keyboard may rewrite all that it is composing, so each change is typed afresh from where composing began. */
  const beforeComposing = useRef<Typing | undefined>(undefined);

  const takeFocus = () => field.current?.focus({ preventScroll: true });
  const wasTyping = () => document.activeElement === field.current;
  const { take, showPhoto, dialog } = useBoardIntake({
    rule,
    onBoard: (whole, how) => onDone(whole, { ...how, wasTyping: wasTyping() }),
    onRefused: (refused) => onChange({ ...movedTo(typing, cursor), refused }),
  });

  function settle(): void {
    beforeComposing.current = undefined;
    if (field.current) field.current.value = ANCHOR;
  }

  /** For a change that no keystroke made. */
  function change(next: Typing): void {
    takeFocus();
    settle();
    onChange(next);
  }

  function fill(before: Typing, after: Typing): void {
    if (!isFinished(before, after)) onChange(after);
    else {
      settle();
      onDone(after, { wasTyping: wasTyping() });
    }
  }

  function finish(): void {
    if (boardOf(draft)) onDone(movedTo(typing, cursor), { wasTyping: wasTyping() });
    else change({ ...movedTo(typing, draft.tiles.indexOf(null)), isEarly: true });
  }

  function onInput(event: InputEvent): void {
    const { value } = event.currentTarget as HTMLInputElement;
    const before = beforeComposing.current ?? { ...typing, stray: undefined };
    if (event.isComposing) beforeComposing.current = before;
    else settle();
    // A keyboard's own clipboard inserts text with no paste event.
    if (!event.isComposing && isMeantAsBoard(value, draft.tiles.length + 2)) take(value);
    else if (value === "") onChange(erase(before));
    else fill(before, typeText(before, value.replace(ANCHOR, ""), { rule, qIsQu }));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = arrowStep(event.key, draft.columns);
    if (event.isComposing || (step === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (step === undefined) finish();
    else if (typing.cursor + step in draft.tiles) change(movedTo(typing, typing.cursor + step));
  }

  useLayoutEffect(() => void (focus && takeFocus()), [focus]);
  // The field lies on the cursor's tile, where a long press offers to paste. The policy forbids a style in the markup.
  useLayoutEffect(() => {
    const [left, top, width] = [column / draft.columns, row / draft.rows, 1 / draft.columns].map((n) => `${n * 100}%`);
    Object.assign(field.current?.style ?? {}, { left, top, width });
  });

  const missing = draft.tiles.filter((tile) => tile === null).length;
  const problem = typing.stray
    ? texts.notALetter({ character: typing.stray })
    : typing.isEarly && texts.tilesMissing({ tiles: missing });
  return (
    <div class="entry stack">
      <CameraButtons onPicture={showPhoto} />
      {refused && <BoardText text={refused.text} onRead={take} />}
      <div class="entry-status" role="status">
        {refused || problem ? (
          <Problem message={refused?.cause ?? `${problem}`} />
        ) : (
          <p class="note needs-script">{texts.howToEnter}</p>
        )}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the field keeps the focus, or the keyboard would close */}
      <div
        class="entry-board needs-script"
        onMouseDown={(event) => event.target !== field.current && event.preventDefault()}
      >
        <div class="entry-tray">
          <Tray
            board={folded(draft, rule)}
            lang={rule?.code}
            cursor={cursor}
            onTap={(cell) => change(movedTo(typing, cell))}
          />
          <input
            ref={field}
            class="keyboard"
            aria-label={`${texts.board}: ${texts.cell({ row: row + 1, column: column + 1 })}`}
            enterKeyHint="done"
            onInput={onInput}
            onKeyDown={onKeyDown}
            onFocus={settle}
            onCompositionEnd={settle}
            onClick={({ currentTarget: input }) => input.setSelectionRange(input.value.length, input.value.length)}
            {...AS_TYPED}
          />
        </div>
        <Keys
          rule={rule}
          isPairing={isPairing}
          onFace={(tile) => {
            takeFocus();
            settle();
            fill(typing, place({ ...typing, cursor }, tile));
          }}
          onPair={() => change({ ...movedTo(typing, cursor), awaits: isPairing ? undefined : "pair" })}
          onDone={finish}
        />
      </div>
      {dialog}
    </div>
  );
}
