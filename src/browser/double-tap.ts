const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PIXELS = 16;

function controlAt(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest("label")?.control ?? target.closest("a, button, summary") ?? target;
}

/**
 * Drops the second half of a double tap if it lands on something that the first half put there: a dialog's backdrop,
 * or the next row's button. The controls of one `data-repeats` are meant to be tapped in quick succession.
 */
export function dropDoubleTaps(): void {
  let last: { click: MouseEvent; control: Element | null; group: Element | null | undefined } | undefined;
  function guard(click: MouseEvent): void {
    // A click that comes from a key has no place.
    if (click.detail === 0) return;
    const control = controlAt(click.target);
    const group = control?.closest("[data-repeats]");
    const isDouble =
      last !== undefined &&
      click.timeStamp - last.click.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(click.clientX - last.click.clientX, click.clientY - last.click.clientY) < SAME_SPOT_PIXELS;
    if (isDouble && control !== last?.control && !(group && group === last?.group)) {
      click.preventDefault();
      click.stopPropagation();
    } else last = { click, control, group };
  }
  function forget(): void {
    last = undefined;
  }
  addEventListener("click", guard, { capture: true });
  // Two taps with something else between them are no double tap.
  for (const event of ["keydown", "input", "popstate"]) addEventListener(event, forget, { capture: true });
}
