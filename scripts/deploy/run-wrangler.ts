import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { Failure } from "../failure.ts";
import { OFFLINE, WRANGLER } from "../wrangler.ts";

const SIGN_IN = "If you are not signed in, run `npx wrangler login` or set CLOUDFLARE_API_TOKEN.";

export interface Wrangler {
  /** Runs a command in the operator's terminal, where it may ask questions. */
  show(...args: string[]): Promise<void>;
  /** Runs a command and keeps what it prints. Wrangler then asks nothing, and fails instead. */
  quietly(...args: string[]): Promise<string>;
}

export function wranglerFor(config: string, env: NodeJS.ProcessEnv): Wrangler {
  async function run(args: string[], stdout: "inherit" | "pipe"): Promise<string> {
    const child = spawn(process.execPath, [WRANGLER, ...args, "--config", config], {
      // At a quieter log level wrangler would print no list at all.
      env: { ...env, ...OFFLINE, WRANGLER_LOG: "log" },
      stdio: ["inherit", stdout, "inherit"],
    });
    const [output, [status]] = await Promise.all([child.stdout ? text(child.stdout) : "", once(child, "close")]);
    if (status === 0) return output;
    throw new Failure(`${output}\`wrangler ${args.join(" ")}\` failed; its report is above.`);
  }
  return { show: async (...args) => void (await run(args, "inherit")), quietly: (...args) => run(args, "pipe") };
}

/** The JSON array that a command prints. Notices, about a proxy for one, may come before it. */
export async function listOf<Item>(wrangler: Wrangler, ...args: string[]): Promise<Item[]> {
  const output = await wrangler.quietly(...args);
  const list = output.match(/^\[\]$|^\[$.*^\]$/ms);
  if (!list) throw new Failure(`\`wrangler ${args.join(" ")}\` printed no list:\n${output}`);
  return JSON.parse(list[0]);
}

/** The JSON object that a command about the sign-in prints. What it printed may be secret, so no error repeats it. */
export async function objectOf<Value>(wrangler: Wrangler, ...args: string[]): Promise<Value> {
  const output = await wrangler.quietly(...args).catch(() => "");
  const object = output.match(/^\{$.*^\}$/ms);
  if (!object) throw new Failure(`\`wrangler ${args.join(" ")}\` failed. ${SIGN_IN}`);
  return JSON.parse(object[0]);
}
