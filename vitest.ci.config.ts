// The tests that .ci/run adds to `npm test`.
import { defineConfig } from "vitest/config";
import { CI_SUITES } from "./scripts/test/ci-suites.ts";
import { OFFLINE } from "./scripts/wrangler.ts";

Object.assign(process.env, OFFLINE);

export default defineConfig({
  test: {
    include: CI_SUITES,
    globalSetup: "test/support/shared-server.ts",
    fileParallelism: false,
    // Tests wait on conditions, so these only end a hang. One hook installs and builds an earlier release.
    testTimeout: 300_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
