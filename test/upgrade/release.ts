import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, vi } from "vitest";
import { launchBrowser, PHONE } from "../../scripts/pages/browser.ts";
import { ROOT } from "../../scripts/paths.ts";
import { startNetwork } from "../support/network.ts";
import { npm, succeeded } from "../support/project.ts";
import { run, start } from "../support/run.ts";
import { scratch } from "../support/scratch.ts";
import { startServer } from "../support/server.ts";

/** A folder with a release, installed and built. RELEASES names a folder in which they are kept between runs. */
async function buildRelease(commit) {
  const folder = join(process.env.RELEASES || scratch(), commit);
  mkdirSync(folder, { recursive: true });
  if (existsSync(join(folder, "build/worker"))) return folder;
  const archive = join(scratch(), "release.tar");
  await succeeded(run("git", ["archive", "--output", archive, commit], { cwd: ROOT }));
  await succeeded(run("tar", ["-xf", archive, "-C", folder]));
  await succeeded(npm(folder, ["run", "build"], { npm_config_prefer_offline: "true" }));
  return folder;
}

/** Runs its Worker with its own script and packages. */
async function serveRelease(folder) {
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

/** A browser, and a server that runs an earlier release until `deploy` puts this build in its place. */
export function useRelease(commit) {
  let server;
  let browser;
  const site = {
    network: undefined,
    faults: [],
    async newPhone(options = {}) {
      const context = await browser.newContext({ ...PHONE, baseURL: site.network.url, ...options });
      context.on("weberror", (error) => site.faults.push(error.error().stack));
      return context.newPage();
    },
    async deploy() {
      await server.stop();
      server = await startServer({ port: Number(new URL(server.url).port) });
    },
  };
  beforeAll(async () => {
    server = await serveRelease(await buildRelease(commit));
    [site.network, browser] = await Promise.all([startNetwork(server.url), launchBrowser()]);
  });
  afterAll(async () => {
    await browser?.close();
    site.network?.stop();
    await server?.stop();
  });
  return site;
}
