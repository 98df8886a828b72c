// What Linux knows about the workerd that miniflare started for this process.
import { readdirSync, readFileSync } from "node:fs";
import { Failure } from "../failure.ts";

export interface WorkerdProcess {
  /** The time that all its threads have spent on a core. Unlike a clock, it leaves out waiting for one. */
  cpuMs(): number;
  /** The same for the one thread that runs requests. The others compile hot code and collect garbage. */
  requestThreadMs(): number;
  residentBytes(): number;
}

export const canWatchWorkerd = process.platform === "linux";

export function watchWorkerd(): WorkerdProcess {
  const read = (path: string) => readFileSync(`/proc/${path}`, "utf8");
  const children = read(`${process.pid}/task/${process.pid}/children`).split(" ").filter(Boolean);
  const pid = children.findLast((child) => read(`${child}/comm`).trim() === "workerd");
  if (!pid) throw new Failure("No workerd is running.");
  const threadNs = (thread: string) => Number.parseInt(read(`${pid}/task/${thread}/schedstat`), 10);
  return {
    cpuMs: () => readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + threadNs(thread), 0) / 1e6,
    requestThreadMs: () => threadNs(pid) / 1e6,
    residentBytes: () => Number(read(`${pid}/status`).match(/VmRSS:\s*(\d+)/)?.[1]) * 1024,
  };
}
