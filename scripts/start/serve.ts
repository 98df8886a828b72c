import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { Failure } from "../failure.ts";
import { ROOT } from "../paths.ts";
import { OFFLINE, WRANGLER } from "../wrangler.ts";
import { type Address, urlsOf } from "./address.ts";

/** How long wrangler gets to stop by itself. It can spin and ignore SIGTERM. */
const GRACE_MS = 3_000;
const LEASH = new URL("leash.js", import.meta.url).href;
const PARENT = process.ppid;
const IS_WINDOWS = process.platform === "win32";

/** Runs `wrangler dev` until this process is told to stop, and leaves none of its processes behind. */
export async function serve(address: Address): Promise<void> {
  const flags = ["--ip", address.ip, "--port", `${address.port}`, "--inspector-port", "0"];
  const wrangler = spawn(process.execPath, ["--no-warnings", "--import", LEASH, WRANGLER, "dev", ...flags], {
    cwd: ROOT,
    env: { ...process.env, ...OFFLINE },
    stdio: ["ignore", "inherit", "inherit", "ipc"],
    // A process group of its own, so that workerd and esbuild can be stopped with it.
    detached: !IS_WINDOWS,
  });

  // Wrangler tells its parent when it is ready.
  wrangler.once("message", () => {
    console.log(`\nBoggle Buddy is at ${urlsOf(address).join("\n            and at ")}\nPress Ctrl-C to stop.\n`);
  });

  let stopping = false;
  const stop = () => {
    stopping = true;
    signalGroup(wrangler, "SIGTERM");
    setTimeout(() => signalGroup(wrangler, "SIGKILL"), GRACE_MS).unref();
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  // npm hands a signal on only to the shell between us, which dies of it and leaves this process an orphan.
  if (process.env.npm_lifecycle_event) setInterval(() => process.ppid === PARENT || stop(), 500).unref();
  process.on("exit", () => signalGroup(wrangler, "SIGKILL"));

  const [status, signal] = await once(wrangler, "exit");
  if (!stopping) throw new Failure(`The server stopped by itself (${signal ?? `status ${status}`}).`);
}

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
    else process.kill(-pid, signal);
  } catch {
    // The group has ended already.
  }
}
