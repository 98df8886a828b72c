import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "chokidar";

/** What the build itself writes. */
const WRITTEN = /generated|\.tmp$/;

/** Builds whenever a source changes. A change during a build gets one more, and a failed build waits for the next change. */
export function buildOnChange(): void {
  let builds = Promise.resolve();
  let isQueued = false;
  async function build(): Promise<void> {
    isQueued = false;
    await once(spawn(process.execPath, ["scripts/bootstrap.js", "build"], { stdio: "inherit" }), "exit");
  }
  watch(["src", "data", "scripts", "wrangler.toml"], { ignored: WRITTEN, ignoreInitial: true })
    .on("ready", () => console.log("Watching for changes."))
    .on("all", () => {
      if (!isQueued) builds = builds.then(build);
      isQueued = true;
    });
}
