import { useEffect, useRef } from "preact/hooks";

const MARGIN = 8;
/** In pixels. Less than this is left only by a keyboard, or on a phone that lies on its side. */
const CRAMPED_HEIGHT = 500;

/** A ref for an element that holds a tray and a field. It scrolls so that both stay above a phone's keyboard. */
export function useTrayInView() {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current;
    const reveal = () => element && revealTray(element);
    visualViewport?.addEventListener("resize", reveal);
    element?.addEventListener("focusin", reveal);
    return () => {
      visualViewport?.removeEventListener("resize", reveal);
      element?.removeEventListener("focusin", reveal);
    };
  }, []);
  return holder;
}

function revealTray(holder: HTMLElement): void {
  const field = document.activeElement;
  const tray = holder.querySelector(".tray");
  // Safari's keyboard covers the page without resizing it, so no media query sees it.
  const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
  holder.style.setProperty("--view-height", `${height}px`);
  holder.toggleAttribute("data-cramped", height < CRAMPED_HEIGHT);
  if (!tray || !(field instanceof HTMLInputElement) || !holder.contains(field)) return;
  reveal(tray, field, ...(field.matches(".keyboard") ? holder.querySelectorAll(".keys .letters") : []));
}

/** Scrolls as little as brings both elements into sight. If they cannot both fit, the upper one wins. */
export function reveal(...elements: Element[]): void {
  // Whoever has zoomed in has chosen what to look at.
  if (!visualViewport || visualViewport.scale > 1.01) return;
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const { offsetTop, height } = visualViewport;
  const roomAbove = Math.min(...boxes.map(({ top }) => top)) - offsetTop;
  const hiddenBelow = Math.max(...boxes.map(({ bottom }) => bottom)) - offsetTop - height;
  if (roomAbove < 0 || hiddenBelow > 0) scrollBy(0, Math.min(roomAbove, Math.max(hiddenBelow, 0) + MARGIN));
}
