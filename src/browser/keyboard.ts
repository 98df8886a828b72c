const MARGIN = 8;

/** Scrolls so that the whole tray, and the controls right below it, stay above a phone's keyboard. */
export function keepTrayInView(table: HTMLElement): void {
  function reveal(): void {
    const tray = [...table.querySelectorAll(".tray")].find((each) => each.clientHeight > 0);
    const field = document.activeElement;
    if (!tray || !visualViewport || !(field instanceof HTMLInputElement) || !table.contains(field)) return;
    const { offsetTop, height, scale } = visualViewport;
    const { top, bottom } = tray.getBoundingClientRect();
    const lowest = Math.max(bottom, field.getBoundingClientRect().bottom) + MARGIN;
    // Whoever has zoomed in has chosen what to look at.
    if (scale < 1.01 && (top < offsetTop || lowest > offsetTop + height)) tray.scrollIntoView();
  }
  visualViewport?.addEventListener("resize", reveal);
  table.addEventListener("focusin", reveal);
}
