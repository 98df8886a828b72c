// Warm requests through workerd, against an empty route.
import { flood } from "../load/flood.ts";
import { canWatchWorkerd, type WorkerdProcess, watchWorkerd } from "../load/workerd-process.ts";
import { printTable } from "./table.ts";
import { median } from "./timing.ts";
import { LINUX_ONLY, startIsolates } from "./worker-isolates.ts";

const WARM_UP_ROUNDS = 8;
const ROUNDS = 15;
const REQUESTS_PER_ROUND = 1000;
const CONNECTIONS = 16;

const solvePath = (board: string, query = "") => `/api/solve?board=${encodeURIComponent(board)}${query}`;

export async function benchWarmRequests(boards: readonly string[]): Promise<void> {
  if (!canWatchWorkerd) return console.log(LINUX_ONLY);
  let next = 0;
  const isolates = await startIsolates(1);
  try {
    await benchWarm(await isolates.fresh(), watchWorkerd(), () => solvePath(boards[next++ % boards.length]!, "&qu=1"));
  } finally {
    await isolates.stop();
  }
}

interface Round {
  perSecond: number;
  /** These two are for each request. */
  cpuUs: number;
  bytes: number;
}

async function measureRound(origin: URL, workerd: WorkerdProcess, path: () => string): Promise<Round> {
  const paths = Array.from({ length: REQUESTS_PER_ROUND }, path);
  const before = { clock: performance.now(), server: workerd.cpuMs() };
  const bytes = await flood(origin, paths, CONNECTIONS);
  return {
    perSecond: (paths.length * 1000) / (performance.now() - before.clock),
    cpuUs: ((workerd.cpuMs() - before.server) * 1000) / paths.length,
    bytes: bytes / paths.length,
  };
}

/** The routes take turns, so whatever else the machine does slows them alike. */
async function benchWarm(origin: URL, workerd: WorkerdProcess, nextSolve: () => string): Promise<void> {
  const routes = { "Empty route": () => "/empty", "/api/health": () => "/api/health", "/api/solve": nextSolve };
  const rounds: Round[][] = [];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const measured: Round[] = [];
    for (const path of Object.values(routes)) measured.push(await measureRound(origin, workerd, path));
    if (round >= 0) rounds.push(measured);
  }
  printTable(`Warm requests on the isolate's own socket, median of ${ROUNDS} rounds`, [
    ["Route", "A second", "Bytes", "CPU, µs", "More than the empty route, µs"],
    ...Object.keys(routes).map((name, route) => {
      const of = (figure: (own: Round, empty: Round) => number) =>
        Math.round(median(rounds.map((round) => figure(round[route]!, round[0]!))));
      const extraUs = of((own, empty) => own.cpuUs - empty.cpuUs);
      return [name, of((own) => own.perSecond), of((own) => own.bytes), of((own) => own.cpuUs), extraUs];
    }),
  ]);
}
