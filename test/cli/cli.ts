import { createRequire } from "node:module";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { expect, vi } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { scratch } from "../support/scratch.ts";

export const CLI = join(ROOT, "dist/cli.js");
export const BOARD = "oeet-spag-jnel-verc";
export const WORDS = "cleaner clean lean opera open pants panel pager speak team".replaceAll(" ", "\n");
export const SOLVED = "clean\ncleaner\nlean\nopen\npager\npanel\n";

const importNatively = createRequire(import.meta.url)("./import-natively.cjs");
let runs = 0;

/** Runs the built program afresh in this process, which is far cheaper than a new one. streams.test.ts starts real ones. */
async function runHere(args, cwd, input) {
  const output = { stdout: "", stderr: "" };
  const into = (name) =>
    new Writable({
      write(chunk, _, done) {
        output[name] += chunk;
        done();
      },
    });
  const streams = { stdin: Readable.from([Buffer.from(input)]), stdout: into("stdout"), stderr: into("stderr") };
  const spies = Object.entries(streams).map(([name, stream]) => vi.spyOn(process, name, "get").mockReturnValue(stream));
  const before = { argv: process.argv, cwd: process.cwd() };
  process.argv = [process.execPath, CLI, ...args];
  process.chdir(cwd);
  try {
    await importNatively(`${pathToFileURL(CLI)}?run=${runs++}`);
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
    Object.assign(process, { argv: before.argv, exitCode: undefined });
    process.chdir(before.cwd);
  }
}

/** The built command line in a folder of its own, with words.txt, board.txt and these files. */
export function cliWith(files = {}) {
  const cwd = scratch({ "words.txt": WORDS, "board.txt": "O E E T\nS P A G\nJ N E L\nV E R C\n", ...files });
  const cli = (args, input = "") => runHere(Array.isArray(args) ? args : args.split(" "), cwd, input);
  return Object.assign(cli, { cwd });
}

export const printed = (stdout) => ({ status: 0, stdout, stderr: "" });

/** Status 2, no output, and a message with no stack trace. */
export function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
}
