// Whole requests through workerd: the first one in a fresh isolate, and warm ones against an empty route.
import { setTimeout } from "node:timers/promises";
import { formatBoard, roll } from "../../src/index.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { readCatalog } from "../build/catalog.ts";
import { flood } from "../load/flood.ts";
import { canWatchWorkerd, type WorkerdProcess, watchWorkerd } from "../load/workerd-process.ts";
import { printTable } from "./table.ts";
import { startIsolates } from "./worker-isolates.ts";

const LINUX_ONLY = "Requests through workerd are measured on Linux only.";
const COLD_REQUESTS = 5;
const WARM_UP_ROUNDS = 8;
const ROUNDS = 15;
const REQUESTS_PER_ROUND = 1000;
const CONNECTIONS = 16;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const solvePath = (board: string, query = "") => `/api/solve?board=${encodeURIComponent(board)}${query}`;

/** The first request of an isolate that has started and holds no data, in each language. */
export async function benchColdRequests(): Promise<void> {
  if (!canWatchWorkerd) return console.log(LINUX_ONLY);
  const times = new Map(LANGUAGES.map(({ code }) => [code, [] as number[]]));
  for (let round = 0; round < COLD_REQUESTS; round++) {
    const isolates = await startIsolates(LANGUAGES.length + 1);
    try {
      const workerd = watchWorkerd();
      // A running server has answered others before, and has its own code in memory.
      await flood(await isolates.fresh(), [solvePath("oeetspagjnelverc")], 1);
      for (const [lang, each] of times) {
        const path = solvePath(formatBoard(roll({ seed: `${round}`, lang })), `&lang=${lang}`);
        each.push(await timeRequest(await isolates.fresh(), workerd, path));
      }
    } finally {
      await isolates.stop();
    }
  }
  const { dictionaries } = readCatalog();
  printTable(`CPU time of the thread that runs a cold /api/solve, load included, in ${COLD_REQUESTS} isolates each`, [
    ["Language", "Packed, MB", "Median, ms", "Most, ms"],
    ...[...times].map(([lang, each]) => [
      lang,
      (dictionaries[lang]!.packed!.bytes / 1e6).toFixed(1),
      median(each).toFixed(1),
      Math.max(...each).toFixed(1),
    ]),
  ]);
}

async function timeRequest(origin: URL, workerd: WorkerdProcess, path: string): Promise<number> {
  const before = workerd.requestThreadMs();
  await flood(origin, [path], 1);
  // The kernel books a thread's time when it stops running.
  await setTimeout(50);
  return workerd.requestThreadMs() - before;
}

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
