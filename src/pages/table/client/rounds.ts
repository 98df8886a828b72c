import { effect, signal, untracked } from "@preact/signals";
import type { RoundView } from "../../../engine/game/table/view.ts";
import { nextRequest, type RoundRequest } from "../results/rounds.ts";
import type { TableStore } from "./listening.ts";

/** Fetches the rounds that the screen needs, one at a time. After a failure it waits until the table is heard again. */
export function fetchRounds(
  { state, dispatch }: TableStore,
  fetchRound: (request: RoundRequest) => Promise<RoundView | undefined>,
): void {
  const isFetching = signal(false);

  async function fetchOne(request: RoundRequest): Promise<void> {
    const { code, view: asked } = state.peek();
    isFetching.value = true;
    const view = await fetchRound(request);
    if (asked && code === state.peek().code) {
      const round = view && {
        key: request.key,
        view,
        isPart: request.player !== undefined,
        isUnmasked: request.asHost,
      };
      dispatch(
        round ? { type: "fetched", game: asked.game, round } : { type: "cut-off", cause: state.peek().cutOffBy },
      );
    }
    isFetching.value = false;
  }

  effect(() => {
    const request = isFetching.value ? undefined : nextRequest(state.value);
    if (request) untracked(() => fetchOne(request));
  });
}
