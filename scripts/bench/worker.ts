// Whole requests through workerd: the first one in a fresh isolate, and warm ones against an empty route.
import { setTimeout } from "node:timers/promises";
import { flood } from "../load/flood.ts";
import { canWatchWorkerd, type WorkerdProcess, watchWorkerd } from "../load/workerd-process.ts";
import { type Isolates, startIsolates } from "./worker-isolates.ts";

const COLD_REQUESTS = 15;
const WARM_UP_ROUNDS = 5;
const ROUNDS = 15;
const REQUESTS_PER_ROUND = 1000;
const CONNECTIONS = 16;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

export async function benchWorker(boards: string[]): Promise<void> {
  if (!canWatchWorkerd) return console.log("Requests through workerd are measured on Linux only.");
  let next = 0;
  const solvePath = () => `/api/solve?board=${encodeURIComponent(boards[next++ % boards.length]!)}`;
  const isolates = await startIsolates(COLD_REQUESTS + 1);
  try {
    const workerd = watchWorkerd();
    await benchCold(isolates, workerd, solvePath);
    await benchWarm("as served, behind the router for static files", isolates.served, workerd, solvePath);
    await benchWarm("on the isolate's own socket", await isolates.fresh(), workerd, solvePath);
  } finally {
    await isolates.stop();
  }
}

async function benchCold(isolates: Isolates, workerd: WorkerdProcess, solvePath: () => string): Promise<void> {
  async function firstRequest() {
    const origin = await isolates.fresh();
    const before = { thread: workerd.requestThreadMs(), all: workerd.cpuMs() };
    await flood(origin, [solvePath()], 1);
    // The kernel books a thread's time when it stops running.
    await setTimeout(50);
    return { thread: workerd.requestThreadMs() - before.thread, all: workerd.cpuMs() - before.all };
  }
  const requests: Record<"thread" | "all", number>[] = [];
  while (requests.length < COLD_REQUESTS) requests.push(await firstRequest());
  const describe = (times: number[]) => `median ${median(times).toFixed(1)} ms, most ${Math.max(...times).toFixed(1)}`;
  console.log(`CPU time of a cold isolate's first /api/solve, load included, in ${COLD_REQUESTS} isolates`);
  console.log(`  the thread that runs the request     ${describe(requests.map(({ thread }) => thread))}`);
  console.log(`  with V8's background threads too     ${describe(requests.map(({ all }) => all))}`);
}

interface Round {
  perSecond: number;
  /** These three are for each request. */
  serverUs: number;
  clientUs: number;
  bytes: number;
}

async function measureRound(origin: URL, workerd: WorkerdProcess, path: () => string): Promise<Round> {
  const paths = Array.from({ length: REQUESTS_PER_ROUND }, path);
  const before = { clock: performance.now(), server: workerd.cpuMs(), client: process.cpuUsage() };
  const bytes = await flood(origin, paths, CONNECTIONS);
  const { user, system } = process.cpuUsage(before.client);
  return {
    perSecond: (paths.length * 1000) / (performance.now() - before.clock),
    serverUs: ((workerd.cpuMs() - before.server) * 1000) / paths.length,
    clientUs: (user + system) / paths.length,
    bytes: bytes / paths.length,
  };
}

/** The two routes take turns, so whatever else the machine does slows both. */
async function benchWarm(title: string, origin: URL, workerd: WorkerdProcess, solvePath: () => string): Promise<void> {
  const pairs: Record<"empty" | "solve", Round>[] = [];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const empty = await measureRound(origin, workerd, () => "/empty");
    const solve = await measureRound(origin, workerd, solvePath);
    if (round >= 0) pairs.push({ empty, solve });
  }

  console.log(`Warm requests ${title}, median of ${ROUNDS} rounds`);
  for (const route of ["empty", "solve"] as const) {
    const of = (field: keyof Round) => median(pairs.map((pair) => pair[route][field])).toFixed(0);
    const cpu = `CPU ${of("serverUs")} µs in workerd and ${of("clientUs")} µs in the client`;
    console.log(`  ${route} ${of("perSecond").padStart(6)} a second, ${of("bytes").padStart(5)} bytes, ${cpu}`);
  }
  const percent = (ratios: number[]) => `${(100 * median(ratios)).toFixed(0)}%`;
  const byClock = percent(pairs.map(({ empty, solve }) => solve.perSecond / empty.perSecond));
  const byCpu = percent(pairs.map(({ empty, solve }) => empty.serverUs / solve.serverUs));
  console.log(`  solve reaches ${byClock} of the empty route's requests a second (${byCpu} by CPU)`);
}
