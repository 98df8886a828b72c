import type { DataStore } from "../../api/data-store.ts";
import { reduceTable, type TableAction } from "../../engine/game/table/reduce.ts";
import { TableRefusal } from "../../engine/game/table/refusal.ts";
import { type Arrival, seatOf } from "../../engine/game/table/seats.ts";
import {
  newTable,
  type Phase,
  revealsAt,
  type Settings,
  type Table,
  tablePhase,
} from "../../engine/game/table/table.ts";
import { type RoundView, type TableView, VIEW_VERSION } from "../../engine/game/table/view.ts";
import type { Reader } from "../../texts/readers.ts";
import { RoundJudge } from "./round-judge.ts";
import { type Pass, type Rows, SavedTable, type TableRecord } from "./saved-table.ts";
import { type Caller, showRound, showTable, type Viewer } from "./showing.ts";

const IDLE_MS = 24 * 60 * 60 * 1000;

/** One table that many phones share: the reducer with its storage, tokens and clock. */
export class LiveTable {
  readonly #saved: SavedTable;
  readonly #judge: RoundJudge;

  constructor(
    rows: Rows,
    store: DataStore,
    readonly clock: () => number = () => Date.now(),
  ) {
    this.#saved = new SavedTable(rows);
    this.#judge = new RoundJudge(store);
  }

  get exists(): boolean {
    return this.#saved.revision > 0;
  }

  get table(): Table {
    return this.#record.table;
  }

  get phase(): Phase | undefined {
    return this.exists ? tablePhase(this.table) : undefined;
  }

  get revision(): number {
    return this.#saved.revision;
  }

  /** When the table is to be erased, unless it changes before. It is known even if the table cannot be read. */
  get expiresAt(): number {
    return this.#saved.savedAt + IDLE_MS;
  }

  /** The next moment at which something happens by itself. */
  get wakesAt(): number {
    const round = this.table.rounds.at(-1);
    return (round && !round.isRevealed && revealsAt(round)) || this.expiresAt;
  }

  get #record(): TableRecord {
    if (!this.exists) throw new TableRefusal("noSuchTable");
    return this.#saved.record;
  }

  /** Gives the host's token. */
  open(code: string, settings: Partial<Settings>): string {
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

  join(arrival: Arrival, key?: string): Pass {
    const pass = { player: this.table.joined, token: crypto.randomUUID(), key };
    this.#save(reduceTable(this.table, { type: "join", ...arrival }, this.clock()), [...this.#record.passes, pass]);
    return pass;
  }

  /** The new pass has no key, or the old phone could join again with it and be given the new token. */
  renewPass(player: number): Pass {
    const pass = { player: seatOf(this.table, player).player, token: crypto.randomUUID() };
    this.#save(this.table, [...this.#record.passes.filter((each) => each.player !== player), pass]);
    return pass;
  }

  /** Brings the table up to now, and scores what has changed. Gives that table and its revision. */
  async settle(reader: Reader = "en"): Promise<{ table: Table; revision: number }> {
    this.act({ type: "tick" });
    const { table: unscored, revision } = this;
    const table = await this.#judge.score(unscored, reader);
    // A change that came while a dictionary loaded is scored by the request that made it.
    if (this.table !== unscored) return { table, revision };
    this.#save(table);
    return { table: this.table, revision: this.revision };
  }

  async view(viewer: Viewer): Promise<TableView> {
    const { code } = this.#record;
    const { table, revision } = await this.settle(viewer.reader);
    return showTable(table, { version: VIEW_VERSION, revision, code, now: this.clock() }, this.#judge, viewer);
  }

  async viewRound(number: number, viewer: Viewer, player?: number): Promise<RoundView> {
    const { table } = await this.settle(viewer.reader);
    return showRound(table, number, this.#judge, viewer, player);
  }

  /** A player who has left takes their pass with them. */
  #save(table: Table, passes = this.#record.passes): void {
    if (table === this.table && passes === this.#record.passes) return;
    const kept = passes.filter((pass) => table.seats.some(({ player }) => player === pass.player));
    this.#saved.save({ ...this.#record, table, passes: kept }, this.clock());
  }
}
