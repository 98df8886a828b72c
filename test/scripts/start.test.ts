import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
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

test("no request is lost as idle connections close, and a new build is served without a restart", async () => {
  const { url, output } = await npmStart(cwd);
  const burst = () =>
    Promise.all(
      Array.from({ length: 20 }, async () => {
        const response = await fetch(`${url}api/health`, { signal: AbortSignal.timeout(20_000) });
        return (await response.json()).status;
      }),
    );
  const statuses = await burst();
  // workerd closes a connection after 5 idle seconds, so each burst comes just as the last one's are closing.
  for (const ms of [4_930, 4_970]) statuses.push(...(await setTimeout(ms).then(burst)));
  expect(statuses).toEqual(Array(60).fill("ok"));

  const script = join(cwd, "build/worker/index.js");
  const built = readFileSync(script, "utf8");
  onTestFinished(() => writeFileSync(script, built));
  writeFileSync(script, 'export default { fetch: () => new Response("rebuilt") };');
  await expect.poll(() => output.stdout).toContain("Now serving the new build.");
  expect(await (await fetch(`${url}api/health`)).text()).toBe("rebuilt");
});

test("npm run dev serves a changed sentence", async () => {
  const { url, output } = await npmStart(cwd, "dev");
  await expect.poll(() => output.stdout).toContain("Watching for changes.");
  const catalogue = join(cwd, "src/texts/catalogues/en.json");
  const english = readFileSync(catalogue, "utf8");
  onTestFinished(() => writeFileSync(catalogue, english));
  writeFileSync(catalogue, english.replace("There is nothing at {path}.", "Nothing lies at {path}."));
  await expect.poll(() => output.stdout, { timeout: 200_000 }).toContain("Now serving the new build.");
  expect(await (await fetch(`${url}api/none`)).text()).toContain("Nothing lies at /api/none.");
});

test("a server that dies says so", async () => {
  const { pid, ended } = await npmStart(cwd);
  const { stdout } = await run("ps", ["-o", "pid=,comm=", "-p", (await family(pid)).join()]);
  process.kill(Number(stdout.match(/(\d+) .*workerd/)[1]), "SIGKILL");
  expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining("The server stopped by itself.") });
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
