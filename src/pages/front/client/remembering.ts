import { remember } from "../../../browser/settings.ts";
import { SIDES } from "../../../ui/board-entry/typing.ts";
import type { FrontAction } from "../state.ts";
import type { FrontStore } from "./store.ts";

/** Stores what the player chooses, and only that: the options of a link, opened or pasted, are its sender's. */
export function remembering(store: FrontStore): FrontStore {
  function dispatch(action: FrontAction): void {
    if (action.type === "set-options" || action.type === "set-listing") remember(action.changes);
    if (action.type === "resize" && SIDES.includes(action.typing.draft.rows))
      remember({ side: action.typing.draft.rows });
    store.dispatch(action);
  }
  return { ...store, dispatch };
}
