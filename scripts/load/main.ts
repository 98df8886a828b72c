// Drives the built Worker with good and bad requests, checks every answer, and watches its memory.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { type Request, Response } from "miniflare";
import { readCatalog } from "../build/catalog.ts";
import { Failure } from "../failure.ts";
import { MEANINGS } from "../paths.ts";
import { startServer } from "../server.ts";
import { CONNECTIONS, drive, type Outcome } from "./drive.ts";
import { isolateBytes, MOST_ISOLATE_BYTES } from "./isolate-memory.ts";
import { createMix } from "./mix.ts";
import { canWatchWorkerd, watchWorkerd } from "./workerd-process.ts";

const STAGES = 10;
/** V8 keeps more compiled code for a while, so growth is counted from this stage on. */
const SETTLED_STAGE = 3;
const MOST_GROWTH_BYTES = 1e6;
const MOST_REQUESTS = 200_000;

function requestCount(text: string): number {
  const count = Number(text);
  if (count % STAGES === 0 && count > 0 && count <= MOST_REQUESTS) return count;
  throw new InvalidArgumentError(`Give a multiple of ${STAGES}, up to ${MOST_REQUESTS}.`);
}

const { requests, seed } = new Command("npm run load --")
  .description("Checks every answer of the local Worker under load, and watches its memory.")
  .option("--requests <count>", "how many to send", requestCount, 50_000)
  .option("--seed <text>", "picks the requests", "load")
  .parse()
  .opts<{ requests: number; seed: string }>();

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;

const exchangeAt = createMix(readCatalog(), seed);
const outcome: Outcome = { statuses: new Map(), faults: [], resent: 0 };
const held: number[] = [];
// Straight to the Worker's isolate. Miniflare's own Workers in front of it grow by themselves, even on an empty route.
// Without them there are no static files, so the meanings come from here.
const ASSETS = ({ url }: Request) => new Response(readFileSync(join(MEANINGS, basename(url))));
const overrides = { assets: undefined, serviceBindings: { ASSETS }, unsafeDirectSockets: [{ host: "127.0.0.1" }] };
const server = await startServer({ inspectorPort: 0, overrides });
try {
  const { origin } = await server.miniflare.unsafeGetDirectURL();
  console.log(`${requests} requests over ${CONNECTIONS} connections, with the rate limit off`);
  const perStage = requests / STAGES;
  for (let stage = 0; stage < STAGES; stage++) {
    const exchanges = await Promise.all(Array.from({ length: perStage }, (_, at) => exchangeAt(stage * perStage + at)));
    await drive(origin, exchanges, outcome);
    const bytes = await isolateBytes(server.miniflare);
    held.push(bytes);
    const resident = canWatchWorkerd ? `, all of workerd ${megabytes(watchWorkerd().residentBytes())}` : "";
    const sent = `${(stage + 1) * perStage}`.padStart(7);
    console.log(`${sent} sent, ${outcome.faults.length} wrong; the isolate holds ${megabytes(bytes)}${resident}`);
  }
} finally {
  await server.stop();
}

const growth = (held.at(-1) ?? 0) - (held[SETTLED_STAGE - 1] ?? 0);
const statuses = [...outcome.statuses].sort().map(([status, count]) => `${count} × ${status}`);
console.log(`Statuses: ${statuses.join(", ")}\nGrowth since stage ${SETTLED_STAGE} of ${STAGES}: ${megabytes(growth)}`);
console.log(`Sent again after a connection closed: ${outcome.resent}`);
if (outcome.faults.length > 0)
  throw new Failure(`Wrong answers, the first ten:\n${outcome.faults.slice(0, 10).join("\n")}`);
if (growth > MOST_GROWTH_BYTES) throw new Failure("The isolate's memory grew.");
if (Math.max(...held) > MOST_ISOLATE_BYTES)
  throw new Failure(`The isolate held more than ${megabytes(MOST_ISOLATE_BYTES)}.`);
