/** The most words that a dictionary may have. Memory that no rank falls in is never touched. */
export const MOST_SEEN_WORDS = 1 << 22;
const LAST_STAMP = 255;

/**
 * Counts each word once, however often it comes in `ranks`. A word has been seen while its byte holds the current
 * stamp, so a new search clears nothing. It is a closure for the reason given in path-search.ts.
 */
export function createSeenWords(ranks: Int32Array) {
  const stamps = new Uint8Array(MOST_SEEN_WORDS);
  let current = 0;
  let largestSize = 0;

  /** Forgets every word. `size` is that of the dictionary that comes next. */
  function reset(size: number): void {
    largestSize = Math.max(largestSize, size);
    if (current++ < LAST_STAMP) return;
    stamps.fill(0, 0, largestSize);
    current = 1;
  }

  /** How many of the first `count` ranks had not been seen. */
  function countNew(count: number): number {
    const stamp = current | 0;
    let fresh = 0;
    for (let index = 0; index < count; index = (index + 1) | 0) {
      const rank = ranks[index]!;
      fresh = (fresh + +(stamps[rank] !== stamp)) | 0;
      stamps[rank] = stamp;
    }
    return fresh;
  }

  return { reset, countNew };
}
