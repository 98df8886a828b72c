import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { installLinked, succeeded, typeCheck } from "../support/project.ts";
import { startServer } from "../support/server.ts";
import { runModule, wrongCommands } from "./examples.ts";
import { codeOf, PAGES } from "./markdown.ts";

let project;
let server;
beforeAll(async () => {
  server = await startServer();
  project = installLinked();
});
afterAll(() => server.stop());

/** An empty folder in a project that has the package installed. */
const newPlace = () => ({ project, cwd: mkdtempSync(join(project, "page-")), host: new URL(server.url).host });

test.each(PAGES.filter((page) => codeOf(page, "console", "ts", "js")))("the examples in $name hold", async (page) => {
  const place = newPlace();
  expect(await wrongCommands(codeOf(page, "console"), place)).toEqual([]);
  await succeeded(runModule(codeOf(page, "ts", "js"), place));
  if (!codeOf(page, "ts")) return;
  writeFileSync(join(place.cwd, "example.ts"), codeOf(page, "ts"));
  const nodeTypes = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node", "--skipLibCheck", "true"];
  await succeeded(typeCheck(place.cwd, "example.ts", "--module", "nodenext", ...nodeTypes));
});

describe("a wrong example is noticed", () => {
  test.each([
    ["$ echo a\nb\n", "$ echo a\na\n"],
    ["$ echo a\n", "$ true\n"],
    ["$ seq 5\n1\n…\n4\n", "$ seq 5\n1\n…\n5\n"],
    ["$ false\n$ echo $?\n0\n", "$ false\n$ echo $?\n1\n"],
    [
      '$ curl localhost:8787/api/health\n{ "status": "ill", … }\n',
      '$ curl \\\n localhost:8787/api/health\n{ "status": "ok" … }\n',
    ],
  ])("in the session %j", async (wrong, right) => {
    expect(await wrongCommands(wrong, newPlace())).toHaveLength(1);
    expect(await wrongCommands(right, newPlace())).toEqual([]);
  });

  test.each([
    ["1 + 1; // → 3", "1 + 1; // → 2"],
    ["const a = [1, 2]; // → [1]", "const a = [1, 2]; // → [1, …]"],
    ["[1, 2, 3]; // → [1, …, 2]", "[1, 2, 3]; // → [1, …, 3]"],
    ["({ a: 1, b: 2 }); // → { a: 1 }", "({ a: 1, b: 2 }); // → { a: 1, … }"],
    ['"abc"; // → "b…"', '"abc"; // → "a…"'],
  ])("in the code %j", async (wrong, right) => {
    expect((await runModule(wrong, newPlace())).stderr).toContain(`${wrong}\ngives`);
    await succeeded(runModule(right, newPlace()));
  });
});
