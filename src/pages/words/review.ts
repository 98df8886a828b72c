// One sitting over the words that are due.
import { keyOf } from "../../engine/game/solo/my-words.ts";
import { newTimer, startTimer, type Timer, timeLeft } from "../../engine/game/timer.ts";
import type { Card } from "./cards.ts";

export const REVIEW_SECONDS = 120;
/** More than anyone gets through in that time. */
export const MOST_CARDS = 40;

export interface Review {
  /** The first is the one being asked. The review is over when there are none. */
  readonly pile: readonly Card[];
  readonly isTurned: boolean;
  /** By `keyOf`, whether the word was known when it was first asked. Only that answer moves its schedule. */
  readonly answers: Readonly<Record<string, boolean>>;
  readonly timer: Timer;
}

export function beginReview(pile: readonly Card[], now: number): Review {
  return { pile, isTurned: false, answers: {}, timer: startTimer(newTimer(REVIEW_SECONDS), now) };
}

/** A word that was not known goes under the pile. The sand never cuts a card short: it ends the review after one. */
export function answered(review: Review, isKnown: boolean, now: number): Review {
  const [card, ...rest] = review.pile;
  if (!card) return review;
  return {
    ...review,
    pile: timeLeft(review.timer, now) <= 0 ? [] : isKnown ? rest : [...rest, card],
    isTurned: false,
    answers: { [keyOf(card.word)]: isKnown, ...review.answers },
  };
}
