import { join } from "node:path";
import type { MiniflareOptions } from "miniflare";
import { Failure } from "../failure.ts";
import { WORKER_BUNDLE } from "../paths.ts";
import { type Server, type ServerOptions, startServer, WORKER_SCRIPT } from "../server.ts";
import { playFullTable } from "./full-table.ts";
import { printTable } from "./table.ts";
import { type Game, type Outcome, playGame, WORDS_PER_LIST } from "./table-game.ts";
import { Caller } from "./table-phone.ts";

const TABLES = 20;
/** Rounds are short, so each player's words come in fewer requests. That keeps the rate of a three-minute round. */
const CROWD = { players: 30, rounds: 3, seconds: 30, deliveries: 4, wire: "socket" } as const;

const CLASSES = 10;
/** Every phone sends as often as the page ever does in such a game, for longer than a limiter's period. */
const CLASS = { players: 30, rounds: 2, seconds: 60, deliveries: WORDS_PER_LIST, pauseSeconds: 5 };

/** At its real length, since what polling costs depends on it. */
const WHOLE_GAME = { rounds: 3, seconds: 180, deliveries: WORDS_PER_LIST, pauseSeconds: 30 };
const WIRES = ["socket", "polling"] as const;

/** The free plan's daily allowance of requests to Durable Objects, and of rows written. */
const FREE_PER_DAY = 100_000;

/**
 * The built Worker, with tables that count their requests and ask SQLite for its written rows, to which erasing adds one
 * for each that is left. The counts are kept outside the object, which may sleep between rounds.
 */
const COUNTING_WORKER = `
import { TableObject as Table } from "./index.js";
export { default } from "./index.js";
const counts = new Map();
export class TableObject extends Table {
  seen = 0;
  async count(work) {
    const answer = await work;
    const { requests = 0, rows = 0 } = counts.get(this.ctx.id.toString()) ?? {};
    const changes = this.ctx.storage.sql.exec("SELECT total_changes() AS n").one().n;
    counts.set(this.ctx.id.toString(), { requests: requests + 1, rows: rows + changes - this.seen });
    this.seen = changes;
    return answer;
  }
  fetch(request) { return this.count(super.fetch(request)); }
  alarm(info) { return this.count(super.alarm(info)); }
  costs() {
    const { requests, rows } = counts.get(this.ctx.id.toString());
    return JSON.stringify({ requests, rows: rows + [...this.ctx.storage.kv.list()].length });
  }
}`;

export async function benchLiveTables(): Promise<void> {
  await withServer({}, benchCrowd);
  await withServer({ inspectorPort: 0 }, async (server) => {
    const { viewBytes, pushBytes, heldBytes } = await playFullTable(server);
    printTable("40 lists of 500 words in sixteen languages, with 200 sockets", [
      ["Whole view, KB", "Push, KB", "Isolate, MB"],
      [Math.round(viewBytes / 1e3), Math.round(pushBytes / 1e3), Math.round(heldBytes / 1e6)],
    ]);
  });
}

async function benchCrowd({ url }: Server): Promise<void> {
  const outcomes = await playGames(new Caller(url), TABLES, CROWD);
  const waits = outcomes.flatMap((each) => each.waits).sort((a, b) => a - b);
  const percentile = (share: number) => waits[Math.ceil(share * waits.length) - 1]!;
  const { sent, late, lost } = totalsOf(outcomes);
  printTable(
    `${TABLES} tables of ${CROWD.players} players at once: ms from a round's end to the last phone's results`,
    [
      ["Rounds", "Words", "Late", "Lost", "Median", "95th percentile", "Longest"],
      [waits.length, sent, late, lost, percentile(0.5), percentile(0.95), percentile(1)],
    ],
  );
  if (lost > 0) throw new Failure("Words were lost.");
}

export async function benchSchool(): Promise<void> {
  const lines = [];
  let faults = 0;
  for (const wire of WIRES) {
    const line = await withServer({ rateLimit: true }, async ({ url }) => {
      const caller = new Caller(url);
      const { sent, late, lost } = totalsOf(await playGames(caller, CLASSES, { ...CLASS, wire }));
      faults += caller.refused + late + lost;
      return [wire, caller.requests, caller.refused, sent, late, lost];
    });
    lines.push(line);
  }
  printTable(`${CLASSES} classes of ${CLASS.players} behind one address, with the rate limits on`, [
    ["By", "Requests", "Refused", "Words", "Late", "Lost"],
    ...lines,
  ]);
  if (faults > 0) throw new Failure("Requests were refused, or words were late or lost.");
}

export async function benchTableCosts(): Promise<void> {
  const modules = [
    { type: "ESModule", path: join(WORKER_BUNDLE, "counting.js"), contents: COUNTING_WORKER },
    { type: "ESModule", path: WORKER_SCRIPT },
  ];
  const games = WIRES.flatMap((wire) => [5, 30].map((players) => ({ ...WHOLE_GAME, players, wire })));
  const lines = await withServer({ overrides: { modules } as Partial<MiniflareOptions> }, (server) =>
    Promise.all(games.map((game) => costOf(game, server))),
  );
  printTable(`A game of three rounds of three minutes, with ${WORDS_PER_LIST} words a list and a request for each`, [
    ["By", "Players", "Requests", "Rows written", "Games a day on the free plan"],
    ...lines,
  ]);
}

async function costOf(game: Game, { url, miniflare }: Server) {
  const { code } = await playGame(new Caller(url), game);
  const tables = await miniflare.getDurableObjectNamespace("TABLES");
  const table = tables.get(tables.idFromName(code)) as unknown as { costs(): Promise<string> };
  const { requests, rows } = JSON.parse(await table.costs()) as { requests: number; rows: number };
  return [game.wire, game.players, requests, rows, Math.floor(FREE_PER_DAY / Math.max(requests, rows))];
}

const playGames = (caller: Caller, count: number, game: Game) =>
  Promise.all(Array.from({ length: count }, () => playGame(caller, game)));

function totalsOf(outcomes: readonly Outcome[]) {
  const total = (name: "sent" | "late" | "lost") => outcomes.reduce((sum, each) => sum + each[name], 0);
  return { sent: total("sent"), late: total("late"), lost: total("lost") };
}

async function withServer<Result>(options: ServerOptions, work: (server: Server) => Promise<Result>): Promise<Result> {
  const server = await startServer(options);
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}
