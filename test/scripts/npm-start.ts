import { expect, onTestFinished } from "vitest";
import { shellEnv, start } from "../support/run.ts";

/** Runs `npm start`, or another script that serves, on a free port. `stop` is Ctrl-C. */
export async function npmStart(cwd, script = "start") {
  const env = shellEnv();
  const { child, output, ended } = start("npm", ["run", script, "--", "--port", "0"], { cwd, env, detached: true });
  const stop = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGINT");
    return ended;
  };
  onTestFinished(stop);
  await expect.poll(() => output.stdout + output.stderr, { timeout: 100_000 }).toContain("Press Ctrl-C to stop.");
  return { url: output.stdout.match(/Boggle Buddy is at (\S+)/)[1], pid: child.pid, output, ended, stop };
}
