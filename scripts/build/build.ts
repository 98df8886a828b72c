import { constants } from "node:os";
import { join, resolve } from "node:path";
import { LANGUAGES } from "../../src/languages/index.ts";
import { addedLangs, readAddedList } from "../lists/added-lists.ts";
import { ROOT } from "../paths.ts";
import { writeCatalog } from "./catalog.ts";
import { addedListStep, dictionaryStep } from "./data-steps.ts";
import { withLock } from "./lock.ts";
import { meaningsStep } from "./meanings-step.ts";
import { localKvStep, packageStep, pagesStep, workerStep } from "./product-steps.ts";
import { report } from "./progress.ts";
import { bringUpToDate, type Step, type Workspace } from "./step.ts";

/** Brings everything under build/ and dist/, and local KV, up to date. */
export function buildAll(): Promise<void> {
  return buildFromData(() =>
    all([update(pagesStep).then(() => update(workerStep)), update(localKvStep), update(packageStep)]),
  );
}

/** Brings dist/ up to date. */
export function buildPackage(): Promise<void> {
  return buildFromData(() => update(packageStep));
}

async function buildFromData(buildProducts: () => Promise<void>): Promise<void> {
  // A plain signal would end this process without its exit handlers, which stop the steps' processes.
  const exit = (signal: NodeJS.Signals) => process.exit(128 + constants.signals[signal]);
  process.on("SIGINT", exit).on("SIGTERM", exit);
  const start = performance.now();
  console.error("Building what has changed…");
  const onWait = () => report("waiting for another build of this folder");
  await withLock(join(ROOT, "build/lock"), onWait, () => buildData().then(buildProducts));
  console.error(`Up to date after ${((performance.now() - start) / 1000).toFixed(1)} s.`);
  process.off("SIGINT", exit).off("SIGTERM", exit);
}

async function buildData(): Promise<void> {
  const added = addedLangs();
  const names = new Map(LANGUAGES.map(({ code, name }) => [code, name]));
  for (const lang of added) names.set(lang, readAddedList(lang).name);
  await all(
    [...LANGUAGES.map(({ code }) => dictionaryStep(code)), meaningsStep, ...added.map(addedListStep)].map(update),
  );
  writeCatalog(names);
}

function update(step: Step): Promise<void> {
  const cache = process.env.BOGGLE_BUDDY_CACHE;
  const workspace: Workspace = { stamps: join(ROOT, "build/stamps"), cache: cache && resolve(cache), report };
  return bringUpToDate(step, workspace);
}

/** Lets every step end before the first failure is reported, so that their work is kept. */
async function all(steps: Promise<void>[]): Promise<void> {
  await Promise.allSettled(steps);
  await Promise.all(steps);
}
