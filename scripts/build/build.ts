// Wireit runs the steps that package.json lists, and skips those whose inputs and outputs are as they were.
import { spawnSync } from "node:child_process";
import { Failure } from "../failure.ts";
import { OFFLINE } from "../wrangler.ts";

/** The cache lets a copy or a worktree of a built clone, or a return to the last state, skip the work. */
const WIREIT = { WIREIT_CACHE: "local", WIREIT_CACHE_MAX_ENTRIES: "2", WIREIT_CACHE_WORKTREES: "true" };

/** Brings public/, build/, dist/ and local KV up to date. */
export const buildAll = (): void => runSteps("steps:all");

/** Brings dist/ up to date. */
export const buildPackage = (): void => runSteps("steps:package");

function runSteps(script: string): void {
  console.error("Building what has changed…");
  // Standard output is left to whatever the build was run for. The flag undoes that of an outer npm command.
  const { status } = spawnSync(`npm run --silent --global=false ${script}`, {
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
    env: { ...WIREIT, ...process.env, ...OFFLINE },
  });
  if (status !== 0) throw new Failure("The build failed. The cause is above.");
}
