import type { DataStore } from "../../api/data-store.ts";
import { reduceTable, type TableAction } from "../../engine/game/table/reduce.ts";
import { TableRefusal } from "../../engine/game/table/refusal.ts";
import {
  isAwaited,
  listOf,
  newTable,
  type Phase,
  phaseOf,
  type Settings,
  type Table,
} from "../../engine/game/table/table.ts";
import { gameView, type RoundView, roundView, type TableView, VIEW_VERSION } from "../../engine/game/table/view.ts";
import type { Reader } from "../../texts/readers.ts";
import { Referee } from "./referee.ts";
import { type Pass, type Rows, SavedTable, type TableRecord } from "./saved-table.ts";

const IDLE_MS = 24 * 60 * 60 * 1000;

/** The host, a player by their number, or someone with no token. */
export type Caller = "host" | number | undefined;

/** One table that many phones share: the reducer with its storage, tokens and clock. */
export class LiveTable {
  readonly #saved: SavedTable;
  readonly #referee: Referee;

  constructor(
    rows: Rows,
    store: DataStore,
    readonly clock: () => number = () => Date.now(),
  ) {
    this.#saved = new SavedTable(rows);
    this.#referee = new Referee(store);
  }

  get exists(): boolean {
    return this.#saved.record !== undefined;
  }

  get table(): Table {
    return this.#record.table;
  }

  get phase(): Phase | undefined {
    return this.#saved.record && phaseOf(this.#saved.record.table);
  }

  get revision(): number {
    return this.#saved.revision;
  }

  /** When the table is to be erased, unless it changes before. */
  get expiresAt(): number {
    return this.#saved.savedAt + IDLE_MS;
  }

  /** The next moment at which something happens by itself. */
  get wakesAt(): number {
    const round = this.table.rounds.at(-1);
    const waitsForSand = round && !round.isRevealed && !round.lists.some(isAwaited);
    return (waitsForSand && round.endsAt) || this.expiresAt;
  }

  get #record(): TableRecord {
    if (!this.#saved.record) throw new TableRefusal("noSuchTable");
    return this.#saved.record;
  }

  /** Gives the host's token. */
  open(code: string, settings: Settings): string {
    if (this.exists) throw new Error("A new table drew a code that is in use.");
    const hostToken = crypto.randomUUID();
    this.#saved.save({ code, hostToken, passes: [], table: newTable(settings) }, this.clock());
    return hostToken;
  }

  callerWith(token: string | undefined): Caller {
    const { hostToken, passes } = this.#record;
    if (token === undefined) return undefined;
    if (token === hostToken) return "host";
    const pass = passes.find((each) => each.token === token);
    if (!pass) throw new TableRefusal("wrongToken");
    return pass.player;
  }

  /** All of the actions happen, or none. */
  act(...actions: TableAction[]): void {
    const now = this.clock();
    this.#save(actions.reduce((table, action) => reduceTable(table, action, now), this.table));
  }

  passWith(key: string | undefined): Pass | undefined {
    return this.#record.passes.find((pass) => key !== undefined && pass.key === key);
  }

  join(name: string, paper: boolean, key?: string): Pass {
    const pass = { player: this.table.joined, token: crypto.randomUUID(), key };
    this.#save(reduceTable(this.table, { type: "join", name, paper }, this.clock()), [...this.#record.passes, pass]);
    return pass;
  }

  /** Brings the table up to now, and scores what has changed. Gives that table and its revision. */
  async settle(reader: Reader = "en"): Promise<{ table: Table; revision: number }> {
    this.act({ type: "tick" });
    const { table: unscored, revision } = this;
    const table = await this.#referee.score(unscored, reader);
    // A change that came while a dictionary loaded is scored by the request that made it.
    if (this.#saved.record?.table !== unscored) return { table, revision };
    this.#save(table);
    return { table: this.table, revision: this.revision };
  }

  async view(reader: Reader, caller?: Caller): Promise<TableView> {
    const { code } = this.#record;
    const { table, revision } = await this.settle(reader);
    const round = await this.#roundView(table, table.rounds.length, reader);
    const own = caller !== undefined && ownWords(table, caller);
    return { version: VIEW_VERSION, revision, code, now: this.clock(), ...gameView(table), ...round, ...own };
  }

  async viewRound(number: number, reader: Reader): Promise<RoundView> {
    const { table } = await this.settle(reader);
    if (!table.rounds[number - 1]) throw new TableRefusal("noSuchRound");
    return this.#roundView(table, number, reader);
  }

  async #roundView(table: Table, number: number, reader: Reader): Promise<RoundView> {
    return { ...roundView(table, number), ...(await this.#referee.judge(table, number, reader)) };
  }

  /** A player who has left takes their pass with them. */
  #save(table: Table, passes = this.#record.passes): void {
    if (table === this.table) return;
    const kept = passes.filter((pass) => table.seats.some(({ player }) => player === pass.player));
    this.#saved.save({ ...this.#record, table, passes: kept }, this.clock());
  }
}

function ownWords({ rounds }: Table, caller: "host" | number): Pick<TableView, "words" | "late"> {
  const round = rounds.at(-1);
  const list = round && caller !== "host" ? listOf(round, caller) : undefined;
  return { words: list?.words ?? [], late: list?.late ?? [] };
}
