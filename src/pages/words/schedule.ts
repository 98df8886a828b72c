// When each word comes back. FSRS spaces the reviews so that a word returns just before it would be forgotten.
import { createEmptyCard, fsrs, Rating, State } from "ts-fsrs";
import { dayOf } from "../../engine/game/day.ts";
import type { Memory, MyWord } from "../../engine/game/solo/my-words.ts";

/** One round can add a hundred missed words, and each that is begun today comes back within days. */
export const NEW_WORDS_A_DAY = 12;

/** It counts in whole days. Within one review, a word that was not known simply goes to the back of the pile. */
const scheduler = fsrs({ enable_short_term: false });

export function afterReview(memory: Memory | undefined, isKnown: boolean, time: number): Memory {
  // The device's clock may have been put back.
  const now = Math.max(time, memory?.reviewedAt ?? 0);
  const before = {
    ...createEmptyCard(now),
    ...(memory && {
      state: State.Review,
      stability: memory.stability,
      difficulty: memory.difficulty,
      reps: memory.reviews,
      lapses: memory.lapses,
      last_review: new Date(memory.reviewedAt),
    }),
  };
  const { due, stability, difficulty, reps, lapses } = scheduler.next(
    before,
    now,
    isKnown ? Rating.Good : Rating.Again,
  ).card;
  return { due: due.getTime(), reviewedAt: now, stability, difficulty, reviews: reps, lapses };
}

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
