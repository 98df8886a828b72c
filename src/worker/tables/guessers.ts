import { LIMIT_SECONDS } from "../rate-limit.ts";

const MOST_REMEMBERED = 10_000;

/**
 * The networks that have tried too many wrong codes. A limiter can count a miss only after the table has been asked, and
 * by then a hit has shown. So such a network is barred for a while from every table but those that it already knows,
 * which lets a class play on while one pupil guesses. Each isolate keeps its own list.
 */
export class Guessers {
  readonly #barredUntil = new Map<string, number>();
  readonly #known = new Set<string>();

  bar(network: string): void {
    this.#barredUntil.set(network, Date.now() + LIMIT_SECONDS * 1000);
    forgetOldest(this.#barredUntil);
  }

  noteKnown(network: string, code: string): void {
    this.#known.add(`${network} ${code}`);
    forgetOldest(this.#known);
  }

  isBarred(network: string, code: string): boolean {
    return Date.now() < (this.#barredUntil.get(network) ?? 0) && !this.#known.has(`${network} ${code}`);
  }
}

function forgetOldest(memory: Map<string, unknown> | Set<string>): void {
  if (memory.size > MOST_REMEMBERED) memory.delete(memory.keys().next().value as string);
}
