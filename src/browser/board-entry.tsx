import type { Board } from "../engine/board/board.ts";
import type { EngineTexts } from "../texts/en/engine.ts";
import type { PageTexts } from "../texts/en/page.ts";
import { BoardEntry } from "../ui/components/board-entry.tsx";
import type { Draft } from "../ui/components/tray.tsx";
import { languageOf } from "./catalog.ts";
import { element, onClick, render } from "./dom.ts";
import { arrowStep, onTileTap } from "./tray.ts";
import { boardOf, erase, isMeantAsBoard, place, type Typing, typeText } from "./typing.ts";

interface EntryOptions {
  texts: { page: PageTexts; engine: EngineTexts | (() => Promise<EngineTexts>) };
  draft: Draft;
  lang(): string;
  /** Take letters as they are typed, with no language's folding. */
  exact?(): boolean;
  onChange?(draft: Draft): void;
  /** The last tile is typed, a board is pasted, or Done is pressed. After a typed Q, its U may still be on its way. */
  onDone(board: Board, how: { pasted?: boolean; awaitsU?: boolean }): void;
  /** `pasted` is a text that was meant as a board. */
  onProblem(message: string, pasted?: string): void;
}

/** Phone keyboards send no key codes, so the field keeps one character whose loss means backspace. */
const ANCHOR = " ";

/** Makes a container of class `entry` a board to type or paste into. */
export function boardEntry(container: HTMLElement, options: EntryOptions) {
  const { texts } = options;
  let typing: Typing = { draft: options.draft, cursor: 0 };
  /** A keyboard may rewrite all that it is composing, so each change is typed afresh from where composing began. */
  let settled = typing;
  const language = () => (options.exact?.() ? undefined : languageOf(options.lang()));

  function draw(): void {
    const { draft, cursor, awaits } = typing;
    const pairing = awaits === "pair" || awaits === "second";
    render(container, <BoardEntry texts={texts.page} draft={draft} cursor={cursor} pairing={pairing} />);
    // The field lies on the cursor's tile, where a long press offers to paste.
    const cell = Math.min(cursor, draft.tiles.length - 1);
    container.style.setProperty("--left", `${(cell % draft.columns) / draft.columns}`);
    container.style.setProperty("--top", `${Math.floor(cell / draft.columns) / draft.rows}`);
    container.style.setProperty("--columns", `${draft.columns}`);
  }
  draw();
  const field = element(".keyboard", HTMLInputElement, container);

  function settle(): void {
    settled = { ...typing, stray: undefined };
    field.value = ANCHOR;
  }

  function change(next: Typing, isComposing = false): void {
    const wasWhole = boardOf(settled.draft) !== undefined;
    const isAtEnd = next.cursor >= next.draft.tiles.length;
    const board = boardOf(next.draft);
    const isDone = board && next.awaits !== "second" && (isAtEnd || !wasWhole);
    typing = next;
    if (!isComposing || isDone) settle();
    draw();
    options.onChange?.(next.draft);
    if (next.stray) options.onProblem(texts.page.notALetter(next.stray));
    else if (isDone) options.onDone(board, { awaitsU: next.awaits === "u" });
  }

  function show(draft: Draft, cursor = Math.max(draft.tiles.indexOf(null), 0)): void {
    typing = { draft, cursor };
    settle();
    draw();
  }

  function moveTo(cell: number): void {
    if (cell in typing.draft.tiles) show(typing.draft, cell);
    field.focus({ preventScroll: true });
  }

  function finish(): void {
    const { draft } = typing;
    const board = boardOf(draft);
    if (board) options.onDone(board, {});
    else {
      moveTo(draft.tiles.indexOf(null));
      options.onProblem(texts.page.tilesMissing(draft.tiles.filter((tile) => tile === null).length));
    }
  }

  /** Reads a text or a file as a whole board. */
  async function take(source: string | File): Promise<void> {
    settle();
    const engine = typeof texts.engine === "function" ? texts.engine() : texts.engine;
    const read = await Promise.all([import("./pasted-board.ts"), engine]).then(
      ([{ readPasted }, engineTexts]) => readPasted(source, language()?.code, engineTexts),
      () => ({ problem: texts.page.unreachable, text: typeof source === "string" ? source : undefined }),
    );
    if ("problem" in read) return options.onProblem(read.problem, read.text);
    show(read.board);
    options.onChange?.(read.board);
    options.onDone(read.board, { pasted: true });
  }

  /** For a paste anywhere on the page. Only a whole board is taken; other text goes where it was pasted. */
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    const file = event.clipboardData?.files[0];
    const isForWord = event.target !== field && event.target instanceof HTMLInputElement;
    const shortestRun = !isForWord && text.trim().length === 9 ? 9 : 16;
    // A spreadsheet's cells come both as text and as a picture.
    const source = text ? isMeantAsBoard(text, shortestRun) && text : file;
    if (!source) return;
    event.preventDefault();
    take(source);
  }

  field.addEventListener("input", (event) => {
    const isComposing = event instanceof InputEvent && event.isComposing;
    // A keyboard's own clipboard inserts text with no paste event.
    if (!isComposing && isMeantAsBoard(field.value, settled.draft.tiles.length + 2)) return take(field.value);
    if (field.value === "") return change(erase(settled));
    const keyboard = { rule: language(), qIsQu: options.lang() === "en" };
    change(typeText(settled, field.value.replace(ANCHOR, ""), keyboard), isComposing);
  });
  field.addEventListener("compositionend", settle);
  field.addEventListener("paste", paste);
  field.addEventListener("focus", settle);
  field.addEventListener("click", () => field.setSelectionRange(field.value.length, field.value.length));
  field.addEventListener("keydown", (event) => {
    const step = arrowStep(event.key, typing.draft.columns);
    if (event.isComposing || (step === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (step === undefined) finish();
    else moveTo(typing.cursor + step);
  });

  // The field keeps the focus, or the keyboard would close and open again.
  container.addEventListener("mousedown", (event) => event.target !== field && event.preventDefault());
  onTileTap(container, moveTo);
  onClick(container, "[data-face]", ({ dataset }) => {
    field.focus({ preventScroll: true });
    change(place({ ...typing, cursor: Math.min(typing.cursor, typing.draft.tiles.length - 1) }, dataset.face ?? ""));
  });
  onClick(container, "[data-key=pair]", () => {
    field.focus({ preventScroll: true });
    typing = { ...typing, awaits: typing.awaits === "pair" || typing.awaits === "second" ? undefined : "pair" };
    settle();
    draw();
  });
  onClick(container, "[data-key=done]", finish);

  show(options.draft);
  return { field, show, take, paste, finish, focus: () => moveTo(typing.cursor) };
}
