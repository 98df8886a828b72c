// Which words come back today.
import { dayOf } from "../../engine/game/day.ts";
import type { MyWord } from "../../engine/game/solo/my-words.ts";

/** One round can add a hundred missed words, and each that is begun today comes back within days. */
export const NEW_WORDS_A_DAY = 12;

const dayAt = (time: number) => dayOf(new Date(time));

/** What is due today, the longest overdue first. Then come the day's new words: looked up, missed, and last found. */
export function dueWords(words: readonly MyWord[], now: number): MyWord[] {
  const today = dayAt(now);
  const due = words.filter(({ memory }) => memory && dayAt(memory.due) <= today);
  const begun = words.filter(({ memory }) => memory?.reviews === 1 && dayAt(memory.reviewedAt) === today);
  const turn = ({ isLookedUp, outcome }: MyWord) => (isLookedUp ? 0 : outcome === "missed" ? 1 : 2);
  const fresh = words.filter(({ memory }) => !memory).sort((a, b) => turn(a) - turn(b));
  return [
    ...due.sort((a, b) => (a.memory?.due ?? 0) - (b.memory?.due ?? 0)),
    ...fresh.slice(0, Math.max(0, NEW_WORDS_A_DAY - begun.length)),
  ];
}

/** When the next of the words is due. Undefined if none has been reviewed. */
export function nextDue(words: readonly MyWord[]): number | undefined {
  const times = words.flatMap(({ memory }) => memory?.due ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}
