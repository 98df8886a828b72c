import { spawnSync } from "node:child_process";

/** Runs a program from node_modules in the open. If it fails, so does this process, once it has run the rest. */
export function runTool(path: string, ...args: string[]): void {
  console.log(`> ${path.split("/").at(-1)?.replace(".js", "")} ${args.join(" ")}`);
  const { status } = spawnSync(process.execPath, [`node_modules/${path}`, ...args], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
