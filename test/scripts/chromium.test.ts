import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { provideChromium } from "../../scripts/test/chromium.ts";
import { scratch } from "../support/scratch.ts";

const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
vi.spyOn(console, "error").mockImplementation(() => {});

/** A folder of shell scripts, to be the whole PATH. */
function programs(scripts) {
  const folder = scratch(
    Object.fromEntries(Object.entries(scripts).map(([name, body]) => [name, `#!/bin/sh\n${body}`])),
  );
  for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o755);
  return folder;
}

const APT_GET = 'echo "$@" >> "$PATH/log"; if [ "$2" = install ]; then /bin/cp "$0" "$PATH/chromium"; fi';

function provided(env, isRoot) {
  provideChromium(env, isRoot);
  return env.CHROMIUM_PATH;
}

test("the setting comes first, then the PATH", () => {
  const PATH = programs({ "google-chrome": "", edge: "" });
  expect(provided({ PATH, CHROMIUM_PATH: join(PATH, "edge") }, true)).toBe(join(PATH, "edge"));
  expect(provided({ PATH }, true)).toBe(join(PATH, "google-chrome"));
  expect(() => provided({ PATH, CHROMIUM_PATH: PATH }, true)).toThrow("is not a program");
});

test("root installs Debian's", () => {
  const PATH = programs({ "apt-get": APT_GET });
  expect(provided({ PATH }, true)).toBe(join(PATH, "chromium"));
  expect(readFileSync(join(PATH, "log"), "utf8")).toMatch(/update\n.*install .*chromium/);
});

test.each([
  ["someone who is not root", APT_GET, false],
  ["a failed install", "exit 100", true],
])("%s gets advice and skipped tests, which fails in CI", (_, apt, isRoot) => {
  const PATH = programs({ "apt-get": apt });
  warn.mockClear();
  expect(provided({ PATH }, isRoot)).toBeUndefined();
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/apt-get install chromium.*skipped/));
  expect(() => provided({ PATH, CI: "true" }, isRoot)).toThrow("CI does not skip");
});
