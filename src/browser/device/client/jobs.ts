// Runs jobs in the thread of ../thread/index.ts.
import { setDownload } from "../../../ui/device.ts";
import type { Jobs } from "../thread/index.ts";

/** How long jobs may go without a byte arriving. A slow download may take as long as it needs. */
const STALL_MS = 15_000;

const pending = new Map<number, { resolve(result: never): void; reject(errorName: string): void }>();
let thread: Worker | undefined;
let lastId = 0;
let stall: ReturnType<typeof setTimeout> | undefined;

/** Rejects with the name of the error. */
export function run<Job extends keyof Jobs>(job: Job, ...[subject]: Parameters<Jobs[Job]>) {
  return new Promise<Awaited<ReturnType<Jobs[Job]>>>((resolve, reject) => {
    thread ??= start();
    pending.set(++lastId, { resolve, reject });
    if (pending.size === 1) watch();
    thread.postMessage({ id: lastId, job, subject });
  });
}

function start(): Worker {
  const started = new Worker(document.body.dataset.thread ?? "", {
    type: "module",
    name: document.documentElement.lang,
  });
  started.onerror = stop;
  started.onmessage = ({ data: { id, result, error, lang, progress } }) => {
    if (progress) setDownload(lang, progress);
    else if (error) pending.get(id)?.reject(error);
    else pending.get(id)?.resolve(result as never);
    pending.delete(id);
    if (progress || pending.size === 0) watch();
  };
  return started;
}

function watch(): void {
  clearTimeout(stall);
  if (pending.size > 0) stall = setTimeout(stop, STALL_MS);
}

/** Ending the thread ends its downloads, that of its own script too. The next job starts another. */
function stop(): void {
  thread?.terminate();
  thread = undefined;
  for (const { reject } of pending.values()) reject("AbortError");
  pending.clear();
  clearTimeout(stall);
}
