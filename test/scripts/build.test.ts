import { appendFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { filesIn, hashFiles } from "../../scripts/build/files.ts";
import { copyProject, npm, succeeded } from "../support/project.ts";
import { run, shellEnv, start } from "../support/run.ts";

const stepsRun = ({ stderr }) => [...stderr.matchAll(/^ {2}(\S+): done/gm)].map(([, name]) => name).sort();
const build = (cwd) => succeeded(npm(cwd, ["run", "build"]));

test("a build with nothing changed runs no step, wherever the clone lies", async () => {
  expect(stepsRun(await build(copyProject()))).toEqual([]);
});

test("damaged outputs are made again, and only those", async () => {
  const cwd = copyProject();
  const outputs = () => hashFiles(cwd, ["build/data", "build/catalog.json", "dist"]);
  const before = outputs();
  truncateSync(filesIn(join(cwd, "build/data"))[0], 10);
  writeFileSync(join(cwd, "build/catalog.json"), "{");
  rmSync(join(cwd, "dist/dictionaries/fr.bbd"));
  for (const file of filesIn(join(cwd, ".wrangler/state/v3/kv"))) writeFileSync(file, "not a database");
  expect(stepsRun(await build(cwd))).toEqual(["local-kv", "package"]);
  expect(outputs()).toBe(before);
});

test("a build that was killed leaves nothing that the next one trusts", async () => {
  const cwd = copyProject();
  const part = join(cwd, "build/parts/dictionary-en/words.bbd");
  const whole = readFileSync(part);
  rmSync(part);
  const env = shellEnv({ BOGGLE_BUDDY_CACHE: "" });
  const { child, output, ended } = start(process.execPath, ["scripts/bootstrap.js", "build"], {
    cwd,
    env,
    detached: true,
  });
  await expect.poll(() => output.stderr, { interval: 5 }).toContain("dictionary-en…");
  process.kill(-child.pid, "SIGKILL");
  await ended;
  writeFileSync(part, whole.subarray(0, 1000));

  expect(stepsRun(await build(cwd))).toEqual(["dictionary-en"]);
  expect(readFileSync(part).equals(whole)).toBe(true);
});

describe("data is rebuilt", () => {
  const cwd = copyProject();
  const SCRIPT = `
    import { dictionaryStep } from "./scripts/build/data-steps.ts";
    for (const step of [dictionaryStep("en"), dictionaryStep("fr")]) {
      console.log(step.name, await step.fingerprint());
    }`;
  const fingerprints = async () => {
    const args = ["--import", "tsx", "--input-type=module", "--eval", SCRIPT];
    return (await succeeded(run(process.execPath, args, { cwd }))).stdout.trim().split("\n");
  };
  const CODE = "\nglobalThis.changed = true;\n";
  let before;

  test.each([
    ["data/words/fr/words.bbd.gz", "\0", ["dictionary-fr"]],
    ["src/engine/lexicon/format.ts", CODE, ["dictionary-en", "dictionary-fr"]],
    ["src/engine/search/solve.ts", CODE, []],
    ["src/texts/en/engine.ts", CODE, []],
  ])("after %s gains %j for %j", async (file, addition, expected) => {
    before ??= await fingerprints();
    appendFileSync(join(cwd, file), addition);
    const after = await fingerprints();
    const changed = after.filter((line) => !before.includes(line)).map((line) => line.split(" ")[0]);
    before = after;
    expect(changed).toEqual(expected);
  });
});
