import { type ReadonlySignal, signal } from "@preact/signals";
import type { Store } from "../ui/store.ts";
import type { Stored } from "./storage.ts";

export interface KeptStore<State, Action> extends Store<State, Action> {
  /** False once storage has refused a write, so that the page can say that a reload would lose something. */
  readonly isKept: ReadonlySignal<boolean>;
}

/**
 * A store with some fields of its state in the browser's storage, shared with other tabs. An action applies to what is
 * stored at that moment, so no tab overwrites another's work. A field with nothing stored has its `initial` value.
 */
export function createKeptStore<State extends object, Action>(
  reduce: (state: State, action: Action) => State,
  initial: State,
  fields: { readonly [Field in keyof State]?: Stored<State[Field]> },
): KeptStore<State, Action> {
  const kept = Object.entries(fields) as [keyof State, Stored<unknown>][];
  function withStored(state: State, some: typeof kept): State {
    const read = some.map(([field, saved]) => [field, saved.read() ?? initial[field]]);
    return some.length === 0 ? state : { ...state, ...Object.fromEntries(read) };
  }
  const followed = (state: State) =>
    withStored(
      state,
      kept.filter(([, saved]) => saved.hasChanged()),
    );

  const state = signal(withStored(initial, kept));
  const isKept = signal(true);
  // A tab that was frozen, or came back from the history, has missed its storage events.
  for (const event of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(event, () => {
      state.value = followed(state.peek());
    });
  }
  return {
    state,
    isKept,
    dispatch(action) {
      const before = followed(state.peek());
      const after = reduce(before, action);
      const writes = kept.flatMap(([field, saved]) =>
        after[field] === before[field] ? [] : saved.write(after[field]),
      );
      if (writes.length > 0) isKept.value = writes.every(Boolean);
      state.value = after;
    },
  };
}
