import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { copyProject, npm } from "../support/project.ts";
import { run } from "../support/run.ts";
import { npmStart } from "./npm-start.ts";

const cwd = copyProject();

/** The ids of a process and of all below it. */
async function family(pid) {
  const { stdout } = await run("ps", ["-A", "-o", "pid=,ppid="]);
  const pairs = stdout
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number));
  const below = (parent) => [parent, ...pairs.filter(([, ppid]) => ppid === parent).flatMap(([child]) => below(child))];
  return below(pid);
}

/** Where nothing collects orphans, an ended process stays listed as a zombie. */
async function stillRunning(pids) {
  const { stdout } = await run("ps", ["-o", "stat=,args=", "-p", pids.join()]);
  return stdout.split("\n").filter((line) => /^\s*[^Z\s]/.test(line));
}

test.each([
  ["Ctrl-C", (pid) => process.kill(-pid, "SIGINT")],
  ["killing its process group", (pid) => process.kill(-pid, "SIGKILL")],
  ["stopping npm alone", (pid) => process.kill(pid, "SIGTERM")],
])("serves at the address that it prints, and %s leaves no process", async (_, stop) => {
  const { url, pid } = await npmStart(cwd);
  const { words } = await (await fetch(`${url}api/solve?board=oeetspagjnelverc`)).json();
  expect(words.map(({ word }) => word)).toContain("cleaner");
  expect(await (await fetch(url)).text()).toContain("<form");

  const pids = await family(pid);
  expect((await stillRunning(pids)).join()).toContain("workerd");
  stop(pid);
  await expect.poll(() => stillRunning(pids)).toEqual([]);
});

test("a busy port is named before anything is built", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const { status, stderr } = await npm(cwd, ["start", "--", "--port", `${port}`]);
  server.close();
  expect(stderr).toMatch(new RegExp(`^Port ${port} is in use.*--port \\d+\n$`));
  expect(status).toBe(1);
});

test.each([
  [["--", "--port", "eighty"], /A port is a number/],
  [["8788"], /Options go after two dashes/],
])("npm start %j is refused", async (args, cause) => {
  expect(await npm(cwd, ["start", ...args])).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
});
