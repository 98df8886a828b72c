// A step is skipped only when its stamp matches both its inputs and its outputs as they are now. The stamp is written
// last, so an interrupted step has none, and an output that was changed or removed no longer matches.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hashFiles, readIfPresent, writeWhole } from "./files.ts";
import { withLock } from "./lock.ts";
import { entryOf, restore, save } from "./shared-cache.ts";

export interface Step {
  readonly name: string;
  /** A hash of everything that decides the outputs. */
  fingerprint(): string | Promise<string>;
  /** The folders and files that it writes. They are emptied before it runs, unless it `updates` them. */
  readonly outputs: readonly [string, ...string[]];
  readonly updates?: boolean;
  /** Worth keeping in the shared cache. Such a step has one output. */
  readonly costly?: boolean;
  run(): Promise<void>;
}

export interface Workspace {
  readonly stamps: string;
  /** A folder where any number of clones share the outputs of costly steps. */
  readonly cache?: string | undefined;
  report(message: string): void;
}

/** SQLite's side files come and go when a database is only read. */
const isContent = (name: string) => !/-(shm|wal)$/.test(name);

export async function bringUpToDate(step: Step, workspace: Workspace): Promise<void> {
  const stamp = join(workspace.stamps, step.name);
  const kept = process.env.BOGGLE_BUDDY_KEEP;
  if (kept && step.costly && new RegExp(kept).test(step.name) && readIfPresent(stamp) !== undefined) return;
  const fingerprint = await step.fingerprint();
  const state = () => [fingerprint, ...step.outputs.map((folder) => hashFiles(folder, ["."], isContent))].join("\n");
  if (readIfPresent(stamp) === state()) return;

  rmSync(stamp, { force: true });
  if (!step.updates) step.outputs.forEach(empty);
  const { cache } = workspace;
  const made = step.costly && cache ? makeThroughCache(step, fingerprint, cache, workspace) : make(step, fingerprint);
  if (await made) writeWhole(stamp, state());
  else await bringUpToDate(step, workspace);
}

function empty(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}

/** False if the inputs changed meanwhile: the outputs might then be of the old ones or the new. */
async function make(step: Step, fingerprint: string): Promise<boolean> {
  await step.run();
  return (await step.fingerprint()) === fingerprint;
}

function makeThroughCache(step: Step, fingerprint: string, cache: string, { report }: Workspace): Promise<boolean> {
  const entry = entryOf(cache, step.name, fingerprint);
  const [output] = step.outputs;
  const onWait = () => report(`${step.name}: another build is making it`);
  return withLock(`${entry}.lock`, onWait, async () => {
    if (restore(entry, output)) {
      report(`${step.name}: taken from the cache`);
      return true;
    }
    const made = await make(step, fingerprint);
    if (made) save(entry, output);
    return made;
  });
}
