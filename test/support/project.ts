import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { run, shellEnv } from "./run.ts";
import { scratch } from "./scratch.ts";

/** A copy of the project as it stands, for tests that change or break it. Its first build comes from the cache. */
export function copyProject() {
  const copy = scratch();
  // A lock or wrangler's drafts would belong to a process at work in the original.
  const filter = (path) => !/\.wireit.*lock|\.wrangler.tmp/.test(path);
  for (const name of readdirSync(ROOT).filter((name) => ![".git", "node_modules", "test", "dist"].includes(name))) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true, filter });
  }
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  return copy;
}

/** Runs npm as a user would. */
export function npm(cwd, args, env = {}) {
  return run("npm", args, { cwd, env: shellEnv(env) });
}

export async function succeeded(running) {
  const result = await running;
  expect(result.status, result.stdout + result.stderr).toBe(0);
  return result;
}

/** A new project that has installed this package from `source`. */
export async function install(source, env = {}) {
  const project = scratch({ "package.json": '{ "private": true, "type": "module" }' });
  await succeeded(npm(project, ["install", "--no-audit", "--no-fund", "--prefer-offline", source], env));
  return project;
}

/** A new project that has installed what `npm pack` makes. */
export async function installPacked() {
  const folder = scratch();
  await succeeded(npm(ROOT, ["pack", "--silent", "--pack-destination", folder]));
  return install(join(folder, readdirSync(folder)[0]));
}

/** A new project that is linked to this one, as `npm link` would leave it. test/package installs the real thing. */
export function installLinked(files = {}) {
  const project = scratch({ "package.json": '{ "private": true, "type": "module" }', ...files });
  mkdirSync(join(project, "node_modules/.bin"), { recursive: true });
  symlinkSync(ROOT, join(project, "node_modules/boggle-buddy"), "junction");
  symlinkSync(join(ROOT, "dist/cli.js"), join(project, "node_modules/.bin/boggle-buddy"));
  return project;
}

/** Type-checks a file as strictly as a user might, declarations included. */
export function typeCheck(cwd, file, ...flags) {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  return run(process.execPath, [tsc, "--noEmit", "--strict", "--skipLibCheck", "false", ...flags, file], { cwd });
}
