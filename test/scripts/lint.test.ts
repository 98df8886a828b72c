import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { copyProject, npm } from "../support/project.ts";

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
