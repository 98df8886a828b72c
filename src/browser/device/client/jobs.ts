// Runs jobs in the web worker of worker/index.ts.
import { setDownload } from "../../../ui/device.ts";
import type { Jobs } from "../thread/index.ts";

/** How long jobs may go without a byte arriving. A slow download may take as long as it needs. */
const STALL_MS = 15_000;

const pending = new Map<number, { message: object; resolve(result: never): void; reject(errorName: string): void }>();
let worker: Worker | undefined;
let hasSpoken = false;
let lastId = 0;
let stall: ReturnType<typeof setTimeout> | undefined;

/** Rejects with the name of the error. */
export function run<Job extends keyof Jobs>(job: Job, ...[subject]: Parameters<Jobs[Job]>) {
  return new Promise<Awaited<ReturnType<Jobs[Job]>>>((resolve, reject) => {
    worker ??= start();
    const message = { id: ++lastId, job, subject };
    pending.set(message.id, { message, resolve, reject });
    if (pending.size === 1) watch();
    worker.postMessage(message);
  });
}

function start(): Worker {
  const started = new Worker(document.body.dataset.worker ?? "", { name: document.documentElement.lang });
  hasSpoken = false;
  started.onerror = stop;
  started.onmessage = ({ data: { id, result, error, lang, progress } }) => {
    hasSpoken = true;
    if (progress) setDownload(lang, progress);
    else if (error) pending.get(id)?.reject(error);
    else pending.get(id)?.resolve(result as never);
    pending.delete(id);
    if (progress || pending.size === 0) watch();
  };
  return started;
}

// In Chromium, a worker whose script is on its way while the service worker changes may never start.
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (!worker || hasSpoken) return;
  worker.terminate();
  worker = start();
  for (const { message } of pending.values()) worker.postMessage(message);
});

function watch(): void {
  clearTimeout(stall);
  if (pending.size > 0) stall = setTimeout(stop, STALL_MS);
}

/** Ending the worker ends its downloads, that of its own script too. The next job starts another. */
function stop(): void {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of pending.values()) reject("AbortError");
  pending.clear();
  clearTimeout(stall);
}
