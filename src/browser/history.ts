// The tab's history: the page's own entry, and one more above it that lets Back close a dialog.
//
// A dialog's entry is a copy of the page's, which is marked as `covered` while it lies below. Closing the dialog by hand
// leaves the copy in place, since `history.back()` is asynchronous and would race with whatever the dialog set off.
// The next Back then passes over the covered entry instead.

/** Safari throws after 100 changes in 10 seconds. */
const RETRY_MS = 2_000;

let retry: ReturnType<typeof setTimeout> | undefined;

/** The entry that the page is on. Once Back is pressed, the browser no longer tells what it held. */
let current = { state: history.state as unknown, address: location.href, isCopy: false };

/** Sets this page's entry in the history, or with `isStep` adds one that Back undoes. */
export function writeHistory(state: unknown, address: string, isStep = false): void {
  clearTimeout(retry);
  try {
    history[isStep ? "pushState" : "replaceState"](state, "", address);
    current = { state, address: location.href, isCopy: current.isCopy && !isStep };
  } catch {
    retry = setTimeout(writeHistory, RETRY_MS, state, address, isStep);
  }
}

const topDialog = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);

function coverForDialog(): void {
  if (current.isCopy || !topDialog()) return;
  const { state } = history;
  writeHistory({ ...state, covered: true }, location.href);
  writeHistory(state, location.href, true);
  current.isCopy = true;
}

/** Back closes a dialog, where one is open, and the page hears nothing of it. */
export function closeDialogsOnBack(): void {
  new MutationObserver(coverForDialog).observe(document.body, { subtree: true, attributeFilter: ["open"] });
}

function onTraversal(event: PopStateEvent): void {
  clearTimeout(retry);
  const left = current;
  current = { state: history.state, address: location.href, isCopy: false };
  if (!history.state?.covered) return;
  event.stopImmediatePropagation();
  // The page may have moved on while the copy was on top.
  writeHistory(left.state, left.address);
  const dialog = topDialog();
  if (dialog) dialog.close();
  else history.back();
}

addEventListener("popstate", onTraversal, { capture: true });
