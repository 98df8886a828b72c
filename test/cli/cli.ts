import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../../scripts/paths.ts";
import { run } from "../support/run.ts";
import { scratch } from "../support/scratch.ts";

export const CLI = join(ROOT, "dist/cli.js");
export const BOARD = "oeet-spag-jnel-verc";
export const WORDS = "cleaner clean lean opera open pants panel pager speak team".replaceAll(" ", "\n");
export const SOLVED = "clean\ncleaner\nlean\nopen\npager\npanel\n";

/** The built command line in a folder of its own, with words.txt, board.txt and these files. */
export function cliWith(files = {}) {
  const cwd = scratch({ "words.txt": WORDS, "board.txt": "O E E T\nS P A G\nJ N E L\nV E R C\n", ...files });
  const cli = (args, input = "") =>
    run(process.execPath, [CLI, ...(Array.isArray(args) ? args : args.split(" "))], { cwd, input });
  return Object.assign(cli, { cwd });
}

export const printed = (stdout) => ({ status: 0, stdout, stderr: "" });

/** Status 2, no output, and a message with no stack trace. */
export function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
}
