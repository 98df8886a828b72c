import { useRef } from "preact/hooks";
import type { Draft } from "./grid.ts";
import { cellAt, type Point, slide } from "./swipe.ts";

export interface Swiping {
  /** The path is a finished word, which no swipe goes on from. */
  isPathDone?: boolean | undefined;
  /** The finger has moved on to another tile, or back. */
  onSwipe?: ((path: readonly number[]) => void) | undefined;
  /** The finger is lifted. A path of one cell means that it went back to its start, which calls the word off. */
  onSwiped?: ((path: readonly number[]) => void) | undefined;
}

interface Finger {
  readonly id: number;
  at: Point;
  /** In places on the screen, which differ from cells on a tray that is turned. */
  places: readonly number[];
  hasSlid: boolean;
}

/** Handlers that follow one finger or the mouse over a tray. A touch that reaches no second tile stays a click. */
export function useSwipe(board: Draft, rows: number[][], path: readonly number[], swiping: Swiping) {
  const { isPathDone, onSwipe, onSwiped } = swiping;
  const finger = useRef<Finger | undefined>(undefined);
  if (!onSwipe) return {};
  const cells = rows.flat();
  const shown = {
    rows: rows.length,
    columns: rows[0]?.length ?? 0,
    tiles: cells.map((cell) => board.tiles[cell] ?? ""),
  };
  const cellsOf = (places: readonly number[]) => places.flatMap((place) => cells[place] ?? []);

  function pointOf({ clientX, clientY }: PointerEvent, tray: EventTarget | null): Point {
    const grid = (tray as Element).lastElementChild as Element;
    const { left, top, width, height } = grid.getBoundingClientRect();
    return { x: ((clientX - left) / width) * shown.columns, y: ((clientY - top) / height) * shown.rows };
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      const at = pointOf(event, event.currentTarget);
      const place = cellAt(shown, at);
      finger.current = undefined;
      if (place === undefined) return;
      // A swipe goes on from tapped tiles only if it begins on the last of them, so a stray tap spoils no word.
      const places = cells[place] === path.at(-1) && !isPathDone ? path.map((cell) => cells.indexOf(cell)) : [place];
      finger.current = { id: event.pointerId, at, places, hasSlid: false };
    },
    onPointerMove(event: PointerEvent) {
      const down = finger.current;
      if (down?.id !== event.pointerId || event.buttons === 0) return;
      const before = down.places.join();
      // A frame can hold several positions, and a corner that was turned between frames is among them.
      for (const moved of [...(event.getCoalescedEvents?.() ?? []), event]) {
        const to = pointOf(moved, event.currentTarget);
        down.places = slide(shown, down.places, down.at, to);
        down.at = to;
      }
      if (down.places.join() === before) return;
      // With the pointer captured, the click that ends a swipe goes to the tray and taps no tile.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      down.hasSlid = true;
      onSwipe(cellsOf(down.places));
    },
    onPointerUp(event: PointerEvent) {
      const down = finger.current;
      if (down?.id !== event.pointerId) return;
      finger.current = undefined;
      if (down.hasSlid) onSwiped?.(cellsOf(down.places));
    },
    // Chrome takes a quick swipe for a fling, and the next tap for no more than a stop to it.
    onTouchMove: (event: Event) => event.cancelable && event.preventDefault(),
    // Focus stays where it is, so a touch neither opens nor closes the keyboard and the board holds still.
    onMouseDown: (event: Event) => event.preventDefault(),
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}
