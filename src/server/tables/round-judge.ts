import type { DataStore } from "../../api/data-store.ts";
import { problemOf } from "../../api/problem.ts";
import { reduceTable } from "../../engine/game/table/reduce.ts";
import { type Judgement, judgeRound, scoresOf } from "../../engine/game/table/results.ts";
import { languagesOf, needsScoring, type Table, type TableRound } from "../../engine/game/table/table.ts";
import { isOffensive } from "../../engine/game/word-judge.ts";
import type { Dictionary } from "../../engine/lexicon/dictionary.ts";
import { HTTP_TEXTS } from "../../texts/http.ts";
import type { Reader } from "../../texts/readers.ts";

/** A judgement is kept for each reader only while they hold this many words together. One is always kept. */
const MOST_KEPT_WORDS = 10_000;

export interface Ruling {
  readonly judgement?: Judgement;
  /** Why there is no judgement. */
  readonly problem?: string;
  /** For the late words, which are not on the sheet. */
  readonly isOffensive?: (entry: string) => boolean;
}

export const wordsIn = ({ lists }: TableRound): number =>
  lists.reduce((sum, { words, late }) => sum + words.length + late.length, 0);

/** Judges a table's rounds with the store's dictionaries. */
export class RoundJudge {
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
      const { judgement } = needsScoring(round) ? await this.judge(table, round, reader) : {};
      if (judgement)
        scored = reduceTable(scored, { type: "score", round: index + 1, ...scoresOf(round, judgement) }, 0);
    }
    return scored;
  }

  /**
   * A round that cannot be judged gives the cause instead of an error, so that the host can still see the table and
   * correct it. With `anyReader`, the sheet's messages may be in another reader's language, which spares judging again.
   */
  async judge({ seats }: Table, round: TableRound, reader: Reader, { anyReader = false } = {}): Promise<Ruling> {
    if (!round.board) return {};
    try {
      const languages = languagesOf(round.terms, round.lists);
      const dictionaries = await Promise.all(languages.map((lang) => this.#store.dictionary(lang)));
      const dictionaryFor = (lang: string) => dictionaries[languages.indexOf(lang)] as Dictionary;
      // English insults are known at every table. Without that dictionary the round is still judged.
      const english = languages.includes("en")
        ? []
        : await this.#store.dictionary("en").then(
            (en) => [en],
            () => [],
          );
      const kept = this.#keptFor([round.board, round.terms, round.lists, round.allowed, seats]);
      let judgement = kept.get(reader) ?? (anyReader ? [...kept.values()][0] : undefined);
      if (!judgement) {
        if ((kept.size + 1) * wordsIn(round) > MOST_KEPT_WORDS) kept.clear();
        judgement = judgeRound(round, round.board, seats, dictionaryFor, HTTP_TEXTS[reader]);
        flagOffensive(judgement, english);
        kept.set(reader, judgement);
      }
      return { judgement, isOffensive: (entry) => isOffensive(entry, [...dictionaries, ...english]) };
    } catch (error) {
      return { problem: problemOf(error, HTTP_TEXTS[reader]).detail };
    }
  }

  #keptFor(basis: readonly unknown[]): Map<Reader, Judgement> {
    if (!this.#latest?.basis.every((part, index) => part === basis[index]))
      this.#latest = { basis, byReader: new Map() };
    return this.#latest.byReader;
  }
}

/** Flags the wrong guesses that are offensive in a language that nobody at the table plays in. */
function flagOffensive({ sheet }: Judgement, dictionaries: readonly Dictionary[]): void {
  for (const entry of sheet.players.flatMap(({ words }) => words)) {
    if (entry.status === "invalid" && isOffensive(entry.word, dictionaries)) entry.offensive = true;
  }
}
