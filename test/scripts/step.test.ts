import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { withLock } from "../../scripts/build/lock.ts";
import { bringUpToDate } from "../../scripts/build/step.ts";
import { scratch } from "../support/scratch.ts";

/** A clone with one step, which writes its input in capitals. */
function clone(cache) {
  const folder = scratch();
  const output = join(folder, "out");
  const self = {
    input: "a",
    file: join(output, "file"),
    run: vi.fn(async () => writeFileSync(self.file, self.input.toUpperCase())),
    async build() {
      const step = { name: "step", outputs: [output], costly: true, fingerprint: () => self.input, run: self.run };
      await bringUpToDate(step, { stamps: join(folder, "stamps"), cache, report() {} });
      return { made: readFileSync(self.file, "utf8"), runs: self.run.mock.calls.length };
    },
  };
  return self;
}

describe("a step", () => {
  test("runs again only when its input changes", async () => {
    const one = clone();
    await one.build();
    expect(await one.build()).toEqual({ made: "A", runs: 1 });
    one.input = "b";
    expect(await one.build()).toEqual({ made: "B", runs: 2 });
  });

  test.each([
    ["changed", (file) => writeFileSync(file, "Z")],
    ["removed", (file) => rmSync(file)],
    ["joined by a stray file", (file) => writeFileSync(`${file}.tmp`, "")],
  ])("runs again when its output was %s", async (_, damage) => {
    const one = clone();
    await one.build();
    damage(one.file);
    expect(await one.build()).toEqual({ made: "A", runs: 2 });
    expect(existsSync(`${one.file}.tmp`)).toBe(false);
  });

  test("that failed half way is trusted neither here nor through the cache", async () => {
    const cache = scratch();
    const one = clone(cache);
    one.run.mockImplementationOnce(async () => {
      writeFileSync(one.file, "half");
      throw new Error("interrupted");
    });
    await expect(one.build()).rejects.toThrow("interrupted");
    expect(readdirSync(cache)).toEqual([]);
    expect(await one.build()).toEqual({ made: "A", runs: 2 });
  });

  test("whose input changes while it runs is not filed under the old input", async () => {
    const cache = scratch();
    const one = clone(cache);
    one.run.mockImplementationOnce(async () => {
      one.input = "b";
      writeFileSync(one.file, "B");
    });
    expect((await one.build()).made).toBe("B");
    expect(await clone(cache).build()).toEqual({ made: "A", runs: 1 });
  });
});

describe("the shared cache", () => {
  test("lets clones that build at once do the work once", async () => {
    const cache = scratch();
    const results = await Promise.all([clone(cache), clone(cache), clone(cache)].map((each) => each.build()));
    expect(results.map(({ made }) => made)).toEqual(["A", "A", "A"]);
    expect(results.map(({ runs }) => runs).sort()).toEqual([0, 0, 1]);
  });

  test("replaces a damaged entry", async () => {
    const cache = scratch();
    await clone(cache).build();
    writeFileSync(join(cache, "step-a/files/file"), "Z");
    expect(await clone(cache).build()).toEqual({ made: "A", runs: 1 });
    expect(await clone(cache).build()).toEqual({ made: "A", runs: 0 });
  });
});

test.each([
  ["has died", () => spawnSync(process.execPath, ["--version"]).pid, new Date()],
  ["has long been silent", () => process.pid, new Date(0)],
])("a lock whose holder %s is taken over at once", async (_, holder, touched) => {
  const lock = join(scratch({ lock: `${holder()}` }), "lock");
  utimesSync(lock, touched, touched);
  const onWait = vi.fn();
  expect(await withLock(lock, onWait, async () => "done")).toBe("done");
  expect(onWait).not.toHaveBeenCalled();
});
