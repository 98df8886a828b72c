// The first request of an isolate that has started and holds no data, for every GET route and page.
import { setTimeout } from "node:timers/promises";
import { LANGUAGES } from "../../src/languages/index.ts";
import { READERS } from "../../src/texts/readers.ts";
import { readCatalog } from "../build/catalog.ts";
import { flood } from "../load/flood.ts";
import { canWatchWorkerd, type WorkerdProcess, watchWorkerd } from "../load/workerd-process.ts";
import { COLD_ROUTES, type Visit } from "./cold-routes.ts";
import { library, loadDictionary } from "./product.ts";
import { printTable } from "./table.ts";
import { median } from "./timing.ts";
import { LINUX_ONLY, startIsolates } from "./worker-isolates.ts";

const ROUNDS = 3;

/** In each round every language meets another reader, and every reader another language. */
async function visitsOf(round: number): Promise<Visit[]> {
  const { dictionaries } = readCatalog();
  const visits = LANGUAGES.map(async ({ code: lang }, index) => {
    const dictionary = await loadDictionary(lang);
    const { board } = library.dailyRoll(dictionary, new Date(2027, 0, 1 + round));
    const word = library.solve(board, dictionary, { list: "common", min: 3 }).words[0]!.word;
    const ui = READERS[(index + 1 + 5 * round) % READERS.length]!;
    return { lang, ui, round, word, board: library.formatBoard(board), key: dictionaries[lang]!.packed.key };
  });
  return Promise.all(visits);
}

/** `only` picks the routes whose name holds it. */
export async function benchColdRequests(only = ""): Promise<void> {
  if (!canWatchWorkerd) return console.log(LINUX_ONLY);
  const rounds = await Promise.all(Array.from({ length: ROUNDS }, (_, round) => visitsOf(round)));
  const rows = [];
  for (const [name, pathOf] of Object.entries(COLD_ROUTES).filter(([name]) => name.includes(only))) {
    const times = [];
    for (const visits of rounds) times.push(...(await timeVisits(visits, pathOf)));
    rows.push([name, median(times.map(({ ms }) => ms)).toFixed(1), worst(times, "lang"), worst(times, "ui")]);
  }
  printTable(`CPU time of a cold request's thread, loads included, in ms: medians of ${ROUNDS} isolates a language`, [
    ["Request", "All", "Worst language", "Worst reader"],
    ...rows,
  ]);
}

function worst(times: readonly (Visit & { ms: number })[], field: "lang" | "ui"): string {
  const medianOf = (code: string) => median(times.filter((each) => each[field] === code).map(({ ms }) => ms));
  const [code] = times.map((each) => each[field]).sort((a, b) => medianOf(b) - medianOf(a));
  return `${medianOf(code!).toFixed(1)} (${code})`;
}

async function timeVisits(visits: readonly Visit[], pathOf: (visit: Visit) => string) {
  const isolates = await startIsolates(visits.length + 1);
  try {
    const workerd = watchWorkerd();
    // A running server has answered others before, and has its own code in memory.
    await flood(await isolates.fresh(), [encodeURI(pathOf(visits[0]!))], 1);
    const times = [];
    for (const visit of visits) {
      times.push({ ...visit, ms: await timeRequest(await isolates.fresh(), workerd, encodeURI(pathOf(visit))) });
    }
    return times;
  } finally {
    await isolates.stop();
  }
}

async function timeRequest(origin: URL, workerd: WorkerdProcess, path: string): Promise<number> {
  const before = workerd.requestThreadMs();
  await flood(origin, [path], 1);
  // The kernel books a thread's time when it stops running.
  await setTimeout(50);
  return workerd.requestThreadMs() - before;
}
