import { type ReadonlySignal, signal } from "@preact/signals";

export type Dispatch<Action> = (action: Action) => void;

/** A page's one state, which only its reducer changes. A view that reads `state.value` follows it. */
export interface Store<State, Action> {
  readonly state: ReadonlySignal<State>;
  readonly dispatch: Dispatch<Action>;
}

export function createStore<State, Action>(
  reduce: (state: State, action: Action) => State,
  initial: State,
): Store<State, Action> {
  const state = signal(initial);
  return {
    state,
    dispatch(action) {
      state.value = reduce(state.peek(), action);
    },
  };
}
