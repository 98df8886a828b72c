/** Safari throws after 100 changes in 10 seconds. */
const RETRY_MS = 2_000;

let retry: ReturnType<typeof setTimeout> | undefined;

/** Sets this page's entry in the history, or with `isStep` adds one that Back undoes. */
export function writeHistory(state: unknown, address: string, isStep = false): void {
  clearTimeout(retry);
  try {
    history[isStep ? "pushState" : "replaceState"](state, "", address);
  } catch {
    retry = setTimeout(writeHistory, RETRY_MS, state, address, isStep);
  }
}

addEventListener("popstate", () => clearTimeout(retry));
