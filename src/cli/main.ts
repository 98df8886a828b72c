#!/usr/bin/env node
import { CommanderError } from "commander";
import { Refusal } from "../refusal.ts";
import { BadInput } from "./bad-input.ts";
import { EXIT, tell } from "./output.ts";
import { createProgram } from "./program.ts";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave as soon as it has seen enough.
  if (error.code === "EPIPE") return;
  tell(`error: The output could not be written (${error.code}).`);
  process.exitCode = EXIT.badInput;
});
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badInput;
  if (error instanceof Refusal || error instanceof BadInput) {
    tell(`error: ${error.message}`);
    return EXIT.badInput;
  }
  console.error(error);
  return EXIT.bug;
}
