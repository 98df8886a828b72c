import { appendFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, hashFiles } from "../../scripts/build/files.ts";
import { copyProject, npm, succeeded } from "../support/project.ts";

const cwd = copyProject();

/** The steps whose command a build ran. The one for local KV always looks for itself. */
async function stepsRun() {
  const { stderr } = await succeeded(npm(cwd, ["run", "build"], { WIREIT_LOGGER: "simple" }));
  return [...stderr.matchAll(/\[steps:(?!local-kv)(\S+)\] Running/g)].map(([, name]) => name).sort();
}

test("a build with nothing changed runs no step", async () => {
  await stepsRun();
  expect(await stepsRun()).toEqual([]);
});

test("damaged outputs are made again", async () => {
  const kv = join(cwd, ".wrangler/state/v3/kv");
  const outputs = () => hashFiles(cwd, ["build/data", "build/catalog.json", "build/worker", "dist", "public"]);
  const before = outputs();
  truncateSync(filesIn(join(cwd, "build/data"))[0], 10);
  writeFileSync(join(cwd, "build/catalog.json"), "{");
  for (const file of ["dist/dictionaries/fr.bbd", "public/fr/index.html"]) rmSync(join(cwd, file));
  for (const file of filesIn(kv)) writeFileSync(file, "not a database");
  await stepsRun();
  expect(outputs()).toBe(before);
  const [english] = filesIn(join(cwd, "build/data")).filter((file) => /dictionary-v\d+-en-/.test(file));
  expect(filesIn(kv).some((file) => readFileSync(file).equals(readFileSync(english)))).toBe(true);
});

test("a change runs only the steps that depend on it", async () => {
  appendFileSync(join(cwd, "src/cli/main.ts"), "\n// Changed.\n");
  expect(await stepsRun()).toEqual(["package"]);
});
