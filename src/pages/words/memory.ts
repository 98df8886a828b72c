// FSRS spaces a word's reviews so that it returns just before it would be forgotten.
import { createEmptyCard, fsrs, Rating, State } from "ts-fsrs";
import type { Memory } from "../../engine/game/solo/my-words.ts";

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
