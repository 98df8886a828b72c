import { watchFile } from "node:fs";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { Miniflare } from "miniflare";
import { LOCAL_STATE } from "../paths.ts";
import { builtWorker, WORKER_SCRIPT } from "../server.ts";
import { type Address, urlsOf } from "./address.ts";

const PARENT = process.ppid;
const POLL_MS = 500;

/**
 * Serves the built Worker until this process is told to stop, and restarts it after each build. Requests go straight
 * to workerd, because the proxy of `wrangler dev` loses those that meet one of its idle connections closing.
 */
export async function serve(address: Address): Promise<void> {
  let isRestarting = false;

  function handleRuntimeStdio(stdout: Readable, stderr: Readable): void {
    stdout.pipe(process.stdout);
    stderr.pipe(process.stderr);
    // Miniflare does not say when workerd dies, but its output ends. Ctrl-C also ends it, hence the wait.
    stdout.once("end", () => isRestarting || setTimeout(stoppedByItself, POLL_MS));
  }

  const settings = { host: address.ip, port: address.port, handleRuntimeStdio };
  const options = async () => ({ ...(await builtWorker(LOCAL_STATE)), ...settings });
  const miniflare = new Miniflare(await options());

  // Miniflare ends workerd whenever this process exits, and exits on SIGINT and SIGTERM.
  process.on("SIGHUP", () => process.exit(128 + constants.signals.SIGHUP));
  // npm hands a signal on only to the shell between us, which dies of it and leaves this process an orphan.
  if (process.env.npm_lifecycle_event) setInterval(() => process.ppid === PARENT || process.exit(), POLL_MS);

  await miniflare.ready;
  console.log(`\nBoggle Buddy is at ${urlsOf(address).join("\n            and at ")}\nPress Ctrl-C to stop.\n`);

  watchFile(WORKER_SCRIPT, { interval: POLL_MS }, async ({ size }) => {
    // A build removes the script before it writes the new one.
    if (size === 0) return;
    isRestarting = true;
    await miniflare.setOptions(await options()).then(() => console.log("Now serving the new build."), console.error);
    isRestarting = false;
  });
}

function stoppedByItself(): never {
  console.error("The server stopped by itself.");
  process.exit(1);
}
