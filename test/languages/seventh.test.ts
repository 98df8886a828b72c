import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyProject, npm, succeeded } from "../support/project.ts";
import { run } from "../support/run.ts";

test("the manual's seventh language needs its one file and its words", { timeout: 600_000 }, async () => {
  const cwd = copyProject();
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  const [, file] = /```ts excerpt\n(.*?)```/s.exec(read("docs/dictionaries.md"));
  writeFileSync(join(cwd, "src/languages/data/sv.ts"), file);
  writeFileSync(join(cwd, "scripts/words/recipes/sv.ts"), file);
  mkdirSync(join(cwd, "scripts/words/sv"));
  const words = { "words.txt": "öl ål al lås idé fan osv hund Lund", "frequent.txt": "al", LICENSE: "Free to use." };
  for (const [name, text] of Object.entries(words)) writeFileSync(join(cwd, "scripts/words/sv", name), text);
  await succeeded(npm(cwd, ["run", "build"]));

  const program = JSON.parse(read("package.json")).bin["boggle-buddy"];
  const cli = async (...args) => (await succeeded(run(process.execPath, [program, ...args], { cwd }))).stdout;
  expect(await cli("solve", "ÖÅS-ALÖ-IDE", "--lang", "sv")).toBe("al\nidé\nlås\nål\nö\nöl\n");
  expect(await cli("solve", "FAN-OSV", "--lang", "sv", "--list", "family")).toBe("");
  expect(await cli("roll", "--lang", "sv", "--seed", "a")).toMatch(/[A-ZÅÄÖ]{4}/);
  expect(read("dist/dictionaries/sv.LICENSE.txt")).toContain("Free to use.");

  const { dictionaries } = JSON.parse(read("build/catalog.json"));
  expect(dictionaries.sv).toMatchObject({ name: "Svenska", words: 8 });
});
