import { onClick } from "./dom.ts";

const ARROWS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** How far an arrow key moves in reading order. Undefined for any other key. */
export function arrowStep(key: string, columns: number): number | undefined {
  const arrow = ARROWS[key];
  return arrow && arrow[0] * columns + arrow[1];
}

/** Reports taps on the tiles of any tray in the container, and lets arrow keys move between them. */
export function onTileTap(container: HTMLElement, handle: (cell: number) => void): void {
  onClick(container, "[data-cell]", (tile) => handle(Number(tile.dataset.cell)));
  container.addEventListener("keydown", (event) => {
    const tile = event.target;
    if (!(tile instanceof HTMLElement && tile.dataset.cell)) return;
    const step = arrowStep(event.key, tile.parentElement?.childElementCount ?? 0);
    if (step === undefined) return;
    event.preventDefault();
    const tiles = [...container.querySelectorAll<HTMLElement>("[data-cell]")];
    tiles[tiles.indexOf(tile) + step]?.focus();
  });
}
