const LAST_STAMP = 255;

/** A set of ranks that is emptied at almost no cost: a word is in it while its byte holds the current stamp. */
export class SeenWords {
  #stamps = new Uint8Array(0);
  #stamp = 0;

  /** Empties the set, and makes room for a dictionary of this size. */
  reset(size: number): void {
    if (this.#stamps.length < size) this.#stamps = new Uint8Array(size);
    if (this.#stamp++ < LAST_STAMP) return;
    this.#stamps.fill(0);
    this.#stamp = 1;
  }

  /** 1 if the rank is new, otherwise 0. */
  add(rank: number): number {
    const isNew = +(this.#stamps[rank] !== this.#stamp);
    this.#stamps[rank] = this.#stamp;
    return isNew;
  }

  /** Adds the first `count` ranks, and returns how many were new. */
  addAll(ranks: Int32Array, count: number): number {
    const stamps = this.#stamps;
    const stamp = this.#stamp | 0;
    let added = 0;
    for (let index = 0; index < count; index++) {
      const rank = ranks[index]!;
      added = (added + +(stamps[rank] !== stamp)) | 0;
      stamps[rank] = stamp;
    }
    return added;
  }
}
