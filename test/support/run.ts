import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts a program. `output` fills as it writes, and `ended` gives the status and all it wrote. */
export function start(command, args, options = {}) {
  const child = spawn(command, args, options);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name]?.setEncoding("utf8").on("data", (text) => (output[name] += text));
  child.stdin?.on("error", () => {});
  const ended = once(child, "close").then(([status, signal]) => ({ status: status ?? signal, ...output }));
  return { child, output, ended };
}

/** Runs a program to its end. */
export function run(command, args, { input = "", ...options } = {}) {
  const { child, ended } = start(command, args, options);
  child.stdin?.end(input);
  return ended;
}

/** The environment of a user's shell: without what npm and vitest add, and without npm's warnings about its set-up. */
export function shellEnv(extra = {}) {
  const isAdded = (name) => /^(npm_(lifecycle|package|command)|INIT_CWD|VITEST|NODE_ENV|FORCE_COLOR)/.test(name);
  const inherited = Object.entries(process.env).filter(([name]) => !isAdded(name));
  return {
    ...Object.fromEntries(inherited),
    npm_config_loglevel: "error",
    npm_config_update_notifier: "false",
    ...extra,
  };
}
