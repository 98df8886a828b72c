import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { WRANGLER_CONFIG } from "./scripts/paths.ts";
import { OFFLINE, readWorkerOptions } from "./scripts/wrangler.ts";

Object.assign(process.env, OFFLINE);

const testsIn = (folder: string) => [`${folder}/**/*.test.{ts,tsx}`];

/** These build, install, start or deploy a copy of the project. */
const SET_UP = [
  "test/deploy/*.test.ts",
  "test/scripts/{bootstrap,build,lint,lists,start}.test.ts",
  "test/package/install.test.ts",
  "test/languages/seventh.test.ts",
];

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
          exclude: ["test/{worker,browser,upgrade,other-browsers,package}/**", ...SET_UP],
        },
      },
      { extends: true, test: { name: "set-up", include: SET_UP } },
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
      { extends: true, test: { name: "browser", include: testsIn("test/browser") } },
    ],
  },
});
