import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { wrongImports } from "../../scripts/lint/imports.ts";
import { ROOT } from "../../scripts/paths.ts";
import { copyProject, npm } from "../support/project.ts";

test.each([
  ["src/engine/board/a.ts", 'import { solve } from "../search/solve.ts";', "engine/board may not import engine/search"],
  [
    "src/engine/board/a.ts",
    'import type {\n  Entry,\n} from "../lexicon/pack-words.ts";',
    "engine/board may not import engine/lexicon",
  ],
  ["src/engine/search/a.ts", 'export * from "../../index.ts";', "engine/search may not import library"],
  ["src/server/api/a.ts", 'const store = await import("../../worker/kv.ts");', "server may not import worker"],
  ["src/server/a.ts", 'import "../browser/main.ts";', "server may not import browser"],
  ["src/server/a.ts", 'import fs from "node:fs/promises";', "server may not import node:"],
  ["src/engine/game/a.ts", 'import { html } from "hono/html";', "engine/game may not import hono"],
  ["src/engine/limits.ts", 'import { x } from "./board/board.ts";', "engine may not import engine/board"],
  ["src/ui/a.ts", 'import { x } from "../browser/storage.ts";', "ui may not import browser"],
  ["src/cli/a.ts", 'import { x } from "../../scripts/paths.ts";', "cli may not import scripts/"],
  ["scripts/a.ts", 'import { x } from "../test/support/run.ts";', "scripts/ may not import test/"],
  ["src/new/a.ts", "", "src/new has no place in scripts/lint/imports.ts"],
])("%s may not hold %j", (file, source, fault) => {
  expect(wrongImports(file, source)).toEqual([`${file}: ${fault}`]);
});

test("imports that point down pass", () => {
  const source =
    'import { Hono } from "hono/tiny";\nimport { a } from "../env.ts";\nimport "../../engine/search/solve.ts";';
  expect(wrongImports("src/server/api/routes.ts", source)).toEqual([]);
});

test("npm run lint fails on a wrong import, on dead code and on a lint fault", async () => {
  const cwd = copyProject();
  cpSync(join(ROOT, "test"), join(cwd, "test"), { recursive: true });
  writeFileSync(join(cwd, "scripts/stray.ts"), 'import "../test/support/run.ts";\n\ndebugger;\n');
  const { status, stdout, stderr } = await npm(cwd, ["run", "lint"], { NO_COLOR: "1" });
  expect(stdout).toContain("scripts/stray.ts: scripts/ may not import test/");
  expect(stdout).toMatch(/Unused files[^>]*scripts\/stray.ts/);
  expect(stderr).toContain("noDebugger");
  expect(status).toBe(1);
});
