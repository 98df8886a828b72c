import { existsSync, openSync } from "node:fs";
import { expect, test } from "vitest";
import { run, start } from "../support/run.ts";
import { BOARD, CLI, cliWith, expectRefusal, printed, SOLVED } from "./cli.ts";

const { cwd } = cliWith();

test.each([
  [["solve", BOARD], 0],
  [["check", BOARD, "--word", "speak"], 1],
])("%j is quiet on a closed pipe, and keeps its status", async (args, status) => {
  const { child, ended } = start(process.execPath, [CLI, ...args]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status, stderr: "" });
});

test.runIf(existsSync("/dev/full"))("a full disk is reported", async () => {
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  const result = await run(process.execPath, [CLI, "solve", BOARD], { stdio });
  expect(result).toMatchObject({ status: 2, stderr: "error: The output could not be written (ENOSPC).\n" });
});

test.each(["-", "/dev/stdin"])("a board may be piped to %s", async (path) => {
  const result = await run(process.execPath, [CLI, "solve", "words.txt", path], { cwd, input: BOARD });
  expect(result).toEqual(printed(SOLVED));
});

test("a refusal ends the process with status 2", async () => {
  expectRefusal(await run(process.execPath, [CLI, "solve", "abc"]), /3 letters do not make a square/);
});

test("hint answers after one line, while its input stays open", async () => {
  const { child, ended } = start(process.execPath, [CLI, "hint", "words.txt", BOARD], { cwd });
  child.stdin.write("pa\n");
  expect(await ended).toEqual(printed("g\nn\n"));
});

// util-linux's `script` gives the program a terminal.
test.runIf(process.platform === "linux" && existsSync("/usr/bin/script"))(
  "hint asks a terminal for the prefix",
  async () => {
    const command = `"${process.execPath}" "${CLI}" hint words.txt ${BOARD}`;
    const { child, output, ended } = start("script", ["--quiet", "--return", "--command", command, "/dev/null"], {
      cwd,
    });
    await expect.poll(() => output.stdout).toContain("Letters so far");
    child.stdin.write("\n");
    expect(await ended).toMatchObject({ status: 0, stdout: expect.stringMatching(/c\r\nl\r\no\r\np\r\n$/) });
  },
);
