import type { Board } from "../../../engine/board/board.ts";
import { cellAt, type Point, slide, tap } from "./swipe.ts";

export interface Tracing {
  /** The board, while it can be played on. */
  board(): Board | undefined;
  path(): readonly number[];
  trace(path: readonly number[]): void;
  submit(): void;
}

/**
 * Follows one finger or the mouse over the tiles. Lifting it after a swipe enters the word. Lifting it after a tap, or
 * back on the word's first tile, enters nothing.
 */
export function followFinger(container: HTMLElement, tracing: Tracing): void {
  let finger: { id: number; at: Point; hasSlid: boolean; wasOnEnd: boolean } | undefined;
  let isClickDue = false;

  container.addEventListener("pointerdown", (event) => {
    isClickDue = false;
    const board = tracing.board();
    if (!board || !event.isPrimary || event.button !== 0) return;
    const at = placeOn(container, board)(event);
    const cell = cellAt(board, at);
    if (cell === undefined) return;
    container.setPointerCapture(event.pointerId);
    finger = { id: event.pointerId, at, hasSlid: false, wasOnEnd: tracing.path().at(-1) === cell };
    tracing.trace(tap(board, tracing.path(), cell));
  });

  container.addEventListener("pointermove", (event) => {
    const board = tracing.board();
    if (!board || finger?.id !== event.pointerId) return;
    // A swipe goes on from tapped tiles only if it begins on the last of them, so a stray tap spoils no word.
    const before = finger.hasSlid || finger.wasOnEnd ? tracing.path() : tracing.path().slice(-1);
    let path = before;
    // A frame can hold several positions, and a corner that was turned between frames is among them.
    for (const to of [...(event.getCoalescedEvents?.() ?? []), event].map(placeOn(container, board))) {
      path = slide(board, path, finger.at, to);
      finger.at = to;
    }
    if (path.join() === before.join()) return;
    finger.hasSlid = true;
    tracing.trace(path);
  });

  container.addEventListener("pointerup", (event) => {
    if (finger?.id !== event.pointerId) return;
    const { hasSlid, wasOnEnd } = finger;
    finger = undefined;
    isClickDue = !hasSlid;
    if (hasSlid && tracing.path().length > 1) tracing.submit();
    else if (hasSlid || wasOnEnd) tracing.trace(tracing.path().slice(0, -1));
  });

  container.addEventListener("pointercancel", (event) => {
    if (finger?.id === event.pointerId) finger = undefined;
  });

  // The click that follows a tap has been dealt with. Clicks from a keyboard or a screen reader go through.
  const dropClick = (event: Event) => {
    if (isClickDue) event.stopImmediatePropagation();
    isClickDue = false;
  };
  container.addEventListener("keydown", () => {
    isClickDue = false;
  });
  container.addEventListener("click", dropClick, { capture: true });

  // Focus stays where it is, so a touch neither opens nor closes the keyboard and the board holds still.
  container.addEventListener("mousedown", (event) => event.preventDefault());
  container.addEventListener("contextmenu", (event) => event.preventDefault());
}

function placeOn(container: HTMLElement, { rows, columns }: Board): (event: PointerEvent) => Point {
  const tiles = container.querySelectorAll(".tile");
  const { left, top } = (tiles[0] ?? container).getBoundingClientRect();
  const { right, bottom } = (tiles[tiles.length - 1] ?? container).getBoundingClientRect();
  return ({ clientX, clientY }) => ({
    x: ((clientX - left) / (right - left)) * columns,
    y: ((clientY - top) / (bottom - top)) * rows,
  });
}
