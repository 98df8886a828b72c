// What a careful eye would catch on any page.

export function smallTargets(page) {
  return page.locator("a, button, select, summary, input").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .map((control) =>
        control.matches("[type=checkbox], [type=radio], [type=file]") ? control.closest("label") : control,
      )
      .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
      .map((target) => target.outerHTML),
  );
}

/** The buttons whose label takes a second line or runs over their edge. A chip or a choice holds text of any length, and may wrap. */
export function clippedLabels(page) {
  return page.locator("button:not(.chips *, .choice), .button:not(.choice), header nav a").evaluateAll((buttons) => {
    function wraps(button) {
      const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
      const range = document.createRange();
      while (texts.nextNode()) {
        range.selectNode(texts.currentNode);
        if (range.getClientRects().length > 1) return true;
      }
      return false;
    }
    return buttons
      .filter((button) => button.checkVisibility() && (wraps(button) || button.scrollWidth > button.clientWidth))
      .map((button) => button.textContent);
  });
}
