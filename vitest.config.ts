import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { WRANGLER_CONFIG } from "./scripts/paths.ts";
import { CI_SUITES } from "./scripts/test/ci-suites.ts";
import { OFFLINE, readWorkerOptions } from "./scripts/wrangler.ts";

Object.assign(process.env, OFFLINE);

const testsIn = (folder: string) => [`${folder}/**/*.test.{ts,tsx}`];

export default defineConfig({
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  test: {
    // Vitest would leave a core free, but most tests spend their time waiting for another process.
    maxWorkers: availableParallelism(),
    // Tests wait on conditions, so these only end a hang. They allow for a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    provide: { workerOptions: await readWorkerOptions() },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          // Loading the sources afresh for each file would take longer than most files' tests.
          isolate: false,
          include: testsIn("test"),
          exclude: ["test/{worker,browser}/**", ...CI_SUITES],
        },
      },
      {
        extends: true,
        plugins: [cloudflareTest({ wrangler: { configPath: WRANGLER_CONFIG }, remoteBindings: false })],
        // Loading the app into workerd costs more than most files' tests, so they share one isolate.
        test: {
          name: "worker",
          include: testsIn("test/worker"),
          isolate: false,
          setupFiles: ["test/worker/setup.ts"],
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: testsIn("test/browser"),
          isolate: false,
          globalSetup: "test/support/shared-server.ts",
        },
      },
    ],
  },
});
