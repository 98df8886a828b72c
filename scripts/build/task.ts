import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { ROOT } from "../paths.ts";
import { OFFLINE } from "../wrangler.ts";
import { showProgress } from "./progress.ts";

/** A large added list takes about a gigabyte to build. */
const MOST_AT_ONCE = 4;

let freeSlots = Math.min(availableParallelism(), MOST_AT_ONCE);
const waiting: (() => void)[] = [];

export const taskFile = (task: string): string => join(ROOT, `scripts/build/tasks/${task}.ts`);

/** Runs a file in tasks/ in a process of its own. */
export function runTask(name: string, task: string, ...args: string[]): Promise<void> {
  return runNode(name, ["--import", "tsx", taskFile(task), ...args]);
}

/** Runs Node as soon as a core is free. Its output is shown only if it fails. */
export async function runNode(name: string, args: readonly string[]): Promise<void> {
  if (freeSlots > 0) freeSlots--;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    const options = { cwd: ROOT, env: { ...process.env, ...OFFLINE } };
    await showProgress(name, () => succeed(name, spawn(process.execPath, args, options)));
  } finally {
    const next = waiting.shift();
    if (next) next();
    else freeSlots++;
  }
}

async function succeed(name: string, child: ChildProcess): Promise<void> {
  let output = "";
  child.stdin?.end();
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => (output += chunk));
  const stop = () => child.kill();
  process.setMaxListeners(0).once("exit", stop);
  const [status, signal] = await once(child, "close");
  process.off("exit", stop);
  if (status !== 0) throw new Failure(`The build step “${name}” failed (${signal ?? `status ${status}`}):\n${output}`);
}
