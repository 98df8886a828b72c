import { computed, effect, untracked } from "@preact/signals";
import { noteWords } from "../../../browser/my-words.ts";
import { findsIn } from "../../../engine/game/solo/my-words.ts";
import { type TonightsWord, tonightsWords } from "../../../ui/game/finds.ts";
import { isSameRound } from "../membership.ts";
import { roundNumbers, roundOf, wholeRounds } from "../results/rounds.ts";
import { membershipOf, youOf } from "../state.ts";
import type { TableStore } from "./listening.ts";

/** It bounds what an evening takes of the phone's storage. */
const MOST_TONIGHT = 1000;

/** Keeps what was found, as the rounds come in. */
export function keepFinds(store: TableStore): void {
  keepInMyWords(store);
  keepForTonight(store);
}

function keepForTonight({ state, dispatch }: TableStore): void {
  const wordsWith = (earlier?: readonly TonightsWord[]) => {
    const you = youOf(state.value);
    return you ? tonightsWords(wholeRounds(state.value), you.lang, earlier).slice(-MOST_TONIGHT) : [];
  };
  const words = computed(() => JSON.stringify(wordsWith()));
  const note = () => dispatch({ type: "keep", changes: { tonight: wordsWith(membershipOf(state.peek()).tonight) } });
  effect(() => void (words.value !== "[]" && untracked(note)));
}

function keepInMyWords({ state, dispatch }: TableStore): void {
  const findsAt = (timeOf: (round: number) => number) => {
    const you = youOf(state.value);
    return roundNumbers(state.value).flatMap((number) => {
      const round = roundOf(state.value, number);
      return round && you ? findsIn(round, you.player, timeOf(number)) : [];
    });
  };
  const finds = computed(() => JSON.stringify(findsAt((round) => round)));

  function note(): void {
    const { view } = state.peek();
    if (!view) return;
    const seen = membershipOf(state.peek()).seen?.filter(({ game }) => game === view.game) ?? [];
    const dated = roundNumbers(state.peek()).map((round) => {
      const name = { game: view.game, round };
      return seen.find((each) => isSameRound(each, name)) ?? { ...name, at: Date.now() };
    });
    if (dated.length > seen.length) dispatch({ type: "keep", changes: { seen: dated } });
    noteWords(findsAt((round) => dated[round - 1]?.at ?? 0));
  }

  effect(() => void (finds.value !== "[]" && untracked(note)));
}
