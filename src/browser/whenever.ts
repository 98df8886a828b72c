import { effect, type ReadonlySignal, untracked } from "@preact/signals";

/**
 * Starts a job each time `wish` changes to something, and reports how it went. An outcome that is no longer wanted when
 * it comes is dropped. `fulfil` must not reject: it turns its own failure into an outcome.
 */
export function whenever<Wish, Outcome>(
  wish: ReadonlySignal<Wish | undefined>,
  fulfil: (wish: Wish) => Promise<Outcome>,
  report: (outcome: Outcome) => void,
): void {
  effect(() => {
    const wished = wish.value;
    if (wished !== undefined)
      untracked(() => fulfil(wished)).then((outcome) => wish.peek() === wished && report(outcome));
  });
}
