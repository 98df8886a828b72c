// The tests that .ci/run adds to `npm test`. They need git's history, a whole install, WebKit and Firefox.
import { defineConfig } from "vitest/config";
import { OFFLINE } from "./scripts/wrangler.ts";

Object.assign(process.env, OFFLINE);

export default defineConfig({
  test: {
    include: ["test/{upgrade,other-browsers}/*.test.ts", "test/package/from-git.test.ts"],
    fileParallelism: false,
    // Tests wait on conditions, so these only end a hang. One hook installs and builds the first release.
    testTimeout: 300_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
