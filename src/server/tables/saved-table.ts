// A live table in storage. It is kept in parts, so that a player's words rewrite one small row and nothing else.
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { tableShape } from "../../engine/game/table/shape.ts";
import type { List, Table, TableRound } from "../../engine/game/table/table.ts";

const VERSION = 2;

/**
 * By the version that they start from. A table is migrated as it is read, and written anew at its next change.
 * Version 1 had no languages, teams or goals, which the shape fills in.
 */
const MIGRATIONS: Readonly<Record<number, (record: TableRecord) => TableRecord>> = {
  1: (record) => ({ ...record, table: v.parse(tableShape, record.table) }),
};

const HEAD = "table";

/** What lets a phone act for a player. */
export interface Pass {
  readonly player: number;
  readonly token: string;
  /** The phone's own name for its request to join, which lets it ask again. */
  readonly key?: string | undefined;
}

export interface TableRecord {
  readonly code: string;
  readonly hostToken: string;
  readonly passes: readonly Pass[];
  readonly table: Table;
}

/** A Durable Object's key-value storage. Writes with no `await` between them are kept together or not at all. */
export interface Rows {
  list(): Iterable<[key: string, row: unknown]>;
  put(key: string, row: unknown): void;
  delete(key: string): unknown;
}

interface Row {
  readonly version: number;
  readonly revision: number;
  readonly savedAt: number;
  readonly part: unknown;
}

type HeadPart = Omit<TableRecord, "table"> & { table: Omit<Table, "rounds">; rounds: number };
type RoundPart = Omit<TableRound, "lists"> & { players: number[] };

const roundKey = (index: number) => `round ${index + 1}`;
const listKey = (index: number, player: number) => `${roundKey(index)} list ${player}`;

export class SavedTable {
  /** How many times the table has changed, and when it last did. The newest row holds both. With no table, 0. */
  revision = 0;
  savedAt = 0;
  readonly #rows: Rows;
  readonly #versions = new Set<number>();
  #parts = new Map<string, unknown>();
  #record: TableRecord | undefined;

  constructor(rows: Rows) {
    this.#rows = rows;
    for (const [key, { version, revision, savedAt, part }] of rows.list() as Iterable<[string, Row]>) {
      this.#versions.add(version);
      this.#parts.set(key, part);
      if (revision > this.revision) Object.assign(this, { revision, savedAt });
    }
  }

  /** It is put together when first asked for, so that a table that cannot be read can still be erased in time. */
  get record(): TableRecord {
    this.#record ??= migrated(joinParts(this.#parts), [...this.#versions]);
    return this.#record;
  }

  /** Writes the parts that differ, and tells whether any did. */
  save(record: TableRecord, now: number): boolean {
    const parts = splitIntoParts(record);
    const changed = [...parts].filter(([key, part]) => !dequal(part, this.#parts.get(key)));
    if (changed.length === 0) return false;
    const stamp = { revision: this.revision + 1, savedAt: now };
    for (const [key, part] of changed) this.#rows.put(key, { version: VERSION, ...stamp, part } satisfies Row);
    for (const key of this.#parts.keys()) if (!parts.has(key)) this.#rows.delete(key);
    this.#parts = parts;
    this.#record = record;
    Object.assign(this, stamp);
    return true;
  }
}

function migrated(stored: TableRecord, versions: readonly number[]): TableRecord {
  const unknown = versions.find((version) => version !== VERSION && !MIGRATIONS[version]);
  if (unknown !== undefined) throw new Error(`A table is stored in version ${unknown}, which this release lacks.`);
  const oldest = Math.min(...versions);
  const steps = Object.entries(MIGRATIONS).filter(([from]) => Number(from) >= oldest);
  return steps.reduce((record, [, migrate]) => migrate(record), stored);
}

function splitIntoParts({ table: { rounds, ...table }, ...rest }: TableRecord): Map<string, unknown> {
  const parts = new Map<string, unknown>([[HEAD, { ...rest, table, rounds: rounds.length } satisfies HeadPart]]);
  for (const [index, { lists, ...round }] of rounds.entries()) {
    parts.set(roundKey(index), { ...round, players: lists.map(({ player }) => player) } satisfies RoundPart);
    for (const list of lists) parts.set(listKey(index, list.player), list);
  }
  return parts;
}

function joinParts(parts: ReadonlyMap<string, unknown>): TableRecord {
  const { table, rounds: length, ...rest } = parts.get(HEAD) as HeadPart;
  const rounds = Array.from({ length }, (_, index) => {
    const { players, ...round } = parts.get(roundKey(index)) as RoundPart;
    return { ...round, lists: players.map((player) => parts.get(listKey(index, player)) as List) };
  });
  return { ...rest, table: { ...table, rounds } };
}
