import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import type { Timing } from "./timing.ts";

/** Runs `COMMAND WORDS BOARDS`, which prints the boards' total under the classic rules and its µs for each board. */
export function runPeer(command: string, words: readonly string[], boards: readonly string[]): Timing {
  const folder = mkdtempSync(join(tmpdir(), "boggle-buddy-bench-"));
  try {
    const files = Object.entries({ words, boards }).map(([name, lines]) => {
      writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
      return `"${join(folder, name)}"`;
    });
    const run = spawnSync(`${command} ${files.join(" ")}`, { shell: true, encoding: "utf8" });
    const [total, microseconds] = (run.stdout.match(/\d+(\.\d+)?/g) ?? []).map(Number);
    if (run.status === 0 && total !== undefined && microseconds !== undefined) return { total, microseconds };
    throw new Failure(`The peer did not print a total and a time:\n${run.stdout}${run.stderr}`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
