import { join } from "node:path";
import type { MiniflareOptions } from "miniflare";
import { Failure } from "../failure.ts";
import { WORKER_BUNDLE } from "../paths.ts";
import { type Server, startServer, WORKER_SCRIPT } from "../server.ts";
import { printTable } from "./table.ts";
import { playGame, WORDS_PER_LIST } from "./table-game.ts";

const TABLES = 20;
/** Rounds are short, so each player's words come in fewer requests. That keeps the rate of a three-minute round. */
const CROWD = { players: 30, rounds: 3, seconds: 30, deliveries: 4 };

/** The free plan's daily allowance of requests to Durable Objects, and of rows written. */
const FREE_PER_DAY = 100_000;

/** The built Worker, with tables that count their requests and ask SQLite for its written rows. */
const COUNTING_WORKER = `
import { TableObject as Table } from "./index.js";
export { default } from "./index.js";
export class TableObject extends Table {
  requests = 0;
  fetch(request) { this.requests++; return super.fetch(request); }
  alarm() { this.requests++; return super.alarm(); }
  costs() {
    const { sql, kv } = this.ctx.storage;
    const erased = [...kv.list()].length;
    return JSON.stringify({ requests: this.requests, rows: sql.exec("SELECT total_changes() AS n").one().n + erased });
  }
}`;

export async function benchLiveTables(): Promise<void> {
  const modules = [
    { type: "ESModule", path: join(WORKER_BUNDLE, "counting.js"), contents: COUNTING_WORKER },
    { type: "ESModule", path: WORKER_SCRIPT },
  ];
  const server = await startServer({ overrides: { modules } as Partial<MiniflareOptions> });
  try {
    await benchCosts(server);
    await benchCrowd(server);
  } finally {
    await server.stop();
  }
}

async function benchCrowd({ url }: Server): Promise<void> {
  const outcomes = await Promise.all(Array.from({ length: TABLES }, () => playGame(url, CROWD)));
  const waits = outcomes.flatMap((each) => each.waits).sort((a, b) => a - b);
  const percentile = (share: number) => waits[Math.ceil(share * waits.length) - 1]!;
  const total = (name: "sent" | "late" | "lost") => outcomes.reduce((sum, each) => sum + each[name], 0);
  printTable(
    `${TABLES} tables of ${CROWD.players} players at once: ms from a round's end to the last phone's results`,
    [
      ["Rounds", "Words", "Late", "Lost", "Median", "95th percentile", "Longest"],
      [waits.length, total("sent"), total("late"), total("lost"), percentile(0.5), percentile(0.95), percentile(1)],
    ],
  );
  if (total("lost") > 0) throw new Failure("Words were lost.");
}

async function benchCosts({ url, miniflare }: Server): Promise<void> {
  const tables = await miniflare.getDurableObjectNamespace("TABLES");
  const lines = [];
  for (const players of [5, 30]) {
    const { code } = await playGame(url, { players, rounds: 3, seconds: 2 + players / 5, deliveries: WORDS_PER_LIST });
    const table = tables.get(tables.idFromName(code)) as unknown as { costs(): Promise<string> };
    const { requests, rows } = JSON.parse(await table.costs()) as { requests: number; rows: number };
    lines.push([players, requests, rows, Math.floor(FREE_PER_DAY / Math.max(requests, rows))]);
  }
  printTable(`A game of three rounds, with ${WORDS_PER_LIST} words a list and a request for each word`, [
    ["Players", "Requests", "Rows written", "Games a day on the free plan"],
    ...lines,
  ]);
}
