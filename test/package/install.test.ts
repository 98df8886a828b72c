import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { copyProject, installPacked, npm, succeeded } from "../support/project.ts";
import { run } from "../support/run.ts";
import { testInstalled } from "./installed.ts";

describe("installed from npm pack", () => testInstalled(installPacked));

test("installing in a clone writes the language list and builds nothing", async () => {
  const clone = copyProject();
  const made = ["build", "dist", "src/languages/all.generated.ts"].map((path) => join(clone, path));
  for (const path of made) rmSync(path, { recursive: true, force: true });
  await succeeded(npm(clone, ["run", "prepare"]));
  expect(made.map((path) => existsSync(path))).toEqual([false, false, true]);
});

test("a global install from git, which npm would leave broken, names the flag that it needs", async () => {
  const env = { _PACOTE_NO_PREPARE_: "git+file:///clone", npm_config_global: "true" };
  const { status, stderr } = await run(process.execPath, ["scripts/bootstrap.js", "prepare"], { cwd: ROOT, env });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("--install-links") });
});
