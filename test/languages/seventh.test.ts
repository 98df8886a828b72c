import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyProject, npm, succeeded } from "../support/project.ts";
import { run } from "../support/run.ts";

test("a language is added as the manual says", { timeout: 600_000 }, async () => {
  const cwd = copyProject();
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  for (const [, file, path] of read("docs/dictionaries.md").matchAll(/```ts excerpt\n(\/\/ (\S+).*?)```/gs)) {
    writeFileSync(join(cwd, path), file);
  }
  mkdirSync(join(cwd, "finnish"));
  const words = { "words.txt": "yö työ sää rosé paska jne Oulu", "frequent.txt": "yö", LICENSE: "Free to use." };
  for (const [name, text] of Object.entries(words)) writeFileSync(join(cwd, "finnish", name), text);
  await succeeded(npm(cwd, ["run", "words", "--", "fi"]));
  await succeeded(npm(cwd, ["run", "build"]));

  const program = JSON.parse(read("package.json")).bin["boggle-buddy"];
  const cli = async (...args) => (await succeeded(run(process.execPath, [program, ...args], { cwd }))).stdout;
  expect(await cli("solve", "TYÖÄ-ROSÄ-ULUE", "--lang", "fi")).toBe("rosé\nsää\ntyö\nyö\n");
  expect(await cli("solve", "1x8:PASKAJNE", "--lang", "fi", "--list", "family")).toBe("");
  expect(await cli("roll", "--lang", "fi", "--seed", "a")).toMatch(/[A-ZÄÖ]{4}/);
  expect(read("dist/dictionaries/fi.LICENSE.txt")).toContain("Free to use.");
  expect(JSON.parse(read("build/catalog.json")).dictionaries.fi).toMatchObject({ name: "Suomi", words: 5 });
});
