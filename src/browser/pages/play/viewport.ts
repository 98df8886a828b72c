/** Keeps an element on the part of the screen that a phone's keyboard leaves free. */
export function fitAboveKeyboard({ style }: HTMLElement): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const fit = () => {
    // Zooming in shrinks the viewport too, and must not shrink the board.
    const isZoomed = viewport.scale > 1.01;
    style.top = isZoomed ? "" : `${viewport.offsetTop}px`;
    style.height = isZoomed ? "" : `${viewport.height}px`;
  };
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
}
