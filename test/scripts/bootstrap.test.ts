import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { run } from "../support/run.ts";
import { scratch } from "../support/scratch.ts";

const LOCK = { packages: { "": {}, "node_modules/a": { version: "2.0.0" }, "node_modules/b": { optional: true } } };
const FINISHED = { "node_modules/.package-lock.json": "{}" };
const version = (number) => ({ "node_modules/a/package.json": `{ "version": "${number}" }` });

/** Runs the bootstrap in a project that has these files, with an npm that says what it was asked and fails. */
async function bootstrap(files, node = ">=20.19") {
  const cwd = scratch({
    "scripts/bootstrap.js": readFileSync(join(ROOT, "scripts/bootstrap.js")),
    "package.json": JSON.stringify({ type: "module", engines: { node } }),
    "package-lock.json": JSON.stringify(LOCK),
    "bin/npm": '#!/bin/sh\necho "npm $1"\nexit 1',
    ...files,
  });
  chmodSync(join(cwd, "bin/npm"), 0o755);
  const env = { PATH: join(cwd, "bin") + delimiter + process.env.PATH };
  return (await run(process.execPath, ["scripts/bootstrap.js", "start"], { cwd, env })).stderr;
}

test.each([
  ["a fresh clone", {}],
  ["an interrupted install", version("2.0.0")],
  ["a missing package", FINISHED],
  ["a package of another version", { ...FINISHED, ...version("1.0.0") }],
])("%s leads to an install, whose failure is explained", async (_, files) => {
  expect(await bootstrap(files)).toMatch(/^Installing packages…\nnpm ci\nThe packages could not be installed.*\n$/);
});

test("a whole install is left alone, and the set-up goes on to load tsx", async () => {
  expect(await bootstrap({ ...FINISHED, ...version("2.0.0") })).toMatch(/^Error.*Cannot find package 'tsx'/);
});

test("a Node that is too old is named before anything is installed", async () => {
  const message = `Boggle Buddy needs Node 100.1 or later, and this is ${process.versions.node}.`;
  expect(await bootstrap({}, ">=100.1")).toBe(`${message} See https://nodejs.org/\n`);
});
