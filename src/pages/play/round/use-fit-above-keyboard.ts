import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref that keeps its element on the part of the screen that a phone's keyboard leaves free. */
export function useFitAboveKeyboard() {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [viewport, style] = [window.visualViewport, element.current?.style];
    if (!viewport || !style) return;
    const fit = () => {
      // Zooming in shrinks the viewport too, and must not shrink the board.
      const isZoomed = viewport.scale > 1.01;
      style.top = isZoomed ? "" : `${viewport.offsetTop}px`;
      style.height = isZoomed ? "" : `${viewport.height}px`;
    };
    const listening = new AbortController();
    for (const event of ["resize", "scroll"]) viewport.addEventListener(event, fit, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return element;
}
