import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { npm, succeeded } from "../support/project.ts";
import { run, start } from "../support/run.ts";
import { scratch } from "../support/scratch.ts";

/** Release 1.0.0. */
const COMMIT = "78b6c82";

/** A folder with that release, installed and built. FIRST_RELEASE names one to keep between runs. */
export async function buildFirstRelease() {
  const folder = process.env.FIRST_RELEASE || scratch();
  if (existsSync(join(folder, "build/worker"))) return folder;
  const archive = join(scratch(), "release.tar");
  await succeeded(run("git", ["archive", "--output", archive, COMMIT], { cwd: ROOT }));
  await succeeded(run("tar", ["-xf", archive, "-C", folder]));
  await succeeded(npm(folder, ["run", "build"], { npm_config_prefer_offline: "true" }));
  return folder;
}

/** Runs its Worker with its own script and packages. */
export async function serveFirstRelease(folder) {
  const script = `
    const server = await (await import("./scripts/server.ts")).startServer();
    console.log(server.url);
    process.stdin.resume().on("end", () => server.stop());`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", script];
  const { child, output, ended } = start(process.execPath, args, { cwd: folder });
  await vi.waitFor(() => expect(output.stdout + output.stderr).toMatch(/^http:\S+\n/m), 120_000);
  return {
    url: output.stdout.match(/^http:\S+/m)[0],
    stop() {
      child.stdin.end();
      return ended;
    },
  };
}
