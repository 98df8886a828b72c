import type { DataStore } from "../../api/data-store.ts";
import { problemOf } from "../../api/problem.ts";
import { reduceTable } from "../../engine/game/table/reduce.ts";
import { type Judgement, judgeRound, scoresOf } from "../../engine/game/table/results.ts";
import { needsScoring, type Table } from "../../engine/game/table/table.ts";
import { ENGINE_TEXTS } from "../../texts/generated/engine.ts";
import type { Reader } from "../../texts/readers.ts";

/** Judges a table's rounds with the store's dictionaries. */
export class Referee {
  readonly #store: DataStore;
  /** Every phone asks for the same judgement at the reveal. It holds for as long as its `basis` does. */
  #latest: { basis: readonly unknown[]; byReader: Map<Reader, Judgement> } | undefined;

  constructor(store: DataStore) {
    this.#store = store;
  }

  /** The table with scores for each round that lacked them and can be judged. `reader` is who will ask next. */
  async score(table: Table, reader: Reader): Promise<Table> {
    let scored = table;
    for (const [index, round] of table.rounds.entries()) {
      const judged = needsScoring(round) && (await this.judge(table, index + 1, reader));
      if (!judged || "problem" in judged) continue;
      scored = reduceTable(scored, { type: "score", round: index + 1, scores: scoresOf(judged) }, 0);
    }
    return scored;
  }

  /**
   * Nothing for a round that is not revealed. A round that cannot be judged gives the cause instead of an error, so
   * that the host can still see the table and correct it.
   */
  async judge(table: Table, number: number, reader: Reader): Promise<Judgement | { problem: string } | undefined> {
    const round = table.rounds[number - 1];
    if (!round?.isRevealed || !round.board) return undefined;
    try {
      const dictionary = await this.#store.dictionary(round.terms.lang);
      const basis = [round.board, round.terms, round.lists, round.allowed, table.seats];
      if (!this.#latest?.basis.every((part, index) => part === basis[index]))
        this.#latest = { basis, byReader: new Map() };
      const { byReader } = this.#latest;
      const judged =
        byReader.get(reader) ?? judgeRound(round, round.board, table.seats, dictionary, ENGINE_TEXTS[reader]);
      byReader.set(reader, judged);
      return judged;
    } catch (error) {
      return { problem: problemOf(error, reader).detail };
    }
  }
}
