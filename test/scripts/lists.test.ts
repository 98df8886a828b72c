import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeWhole } from "../../scripts/build/files.ts";
import { parseAddedList } from "../../scripts/lists/added-lists.ts";
import { copyProject, npm, succeeded } from "../support/project.ts";
import { run } from "../support/run.ts";
import { npmStart } from "./npm-start.ts";

const cwd = copyProject();
const lists = (args, env) => npm(cwd, ["run", "--silent", "lists", "--", ...args], env);
const kept = (lang) => join(cwd, `data/lists/${lang}.json`);
writeFileSync(join(cwd, "words.txt"), "Bär\nMaus\nit's\n");

test("a list is added, served, deployed and removed", { timeout: 600_000 }, async () => {
  const flags = ["--name", "Klasse 3", "--fold", "de", "--deploy"];
  const added = await succeeded(lists(["add", "klasse-3", "words.txt", ...flags], { npm_config_dry_run: "true" }));
  expect(added.stdout).toContain("Added lang=klasse-3 (2 words)");
  expect(added.stderr).toMatch(/warning: .*it's.*dry run/is);
  expect((await lists([])).stdout).toContain("klasse-3\tKlasse 3");

  // The file that was given is no longer needed.
  writeFileSync(join(cwd, "words.txt"), "other");
  const server = await npmStart(cwd);
  const get = async (route) => (await fetch(`${server.url}api/${route}`)).json();
  expect((await get("languages")).languages.at(-1)).toMatchObject({ lang: "klasse-3", name: "Klasse 3", words: 2 });
  expect(await get("solve?lang=klasse-3&board=1x4:BAER")).toMatchObject({
    lang: "klasse-3",
    words: [{ word: "baer" }],
  });
  await server.stop();
  const solved = await run(process.execPath, ["dist/cli.js", "solve", "1x4:BAER", "--lang", "klasse-3"], { cwd });
  expect(solved.stdout).toBe("bär\n");

  await succeeded(lists(["remove", "klasse-3"]));
  expect(existsSync(kept("klasse-3"))).toBe(false);
  const traces = [
    readFileSync(join(cwd, "build/catalog.json")),
    ...["build/data", "dist/dictionaries"].map((folder) => readdirSync(join(cwd, folder))),
  ];
  expect(traces.join()).not.toContain("klasse-3");
});

test.each([
  ["add fr words.txt", /built-in language/],
  ["add ../up words.txt", /cannot name a list/],
  ["add custom words.txt", /cannot name a list/],
  ["add mine missing.txt", /missing.txt: There is no such file/],
  ["add mine words.txt --fold xx", /no language “xx”/],
  ["remove mine", /No list “mine”/],
])("%s is refused, and nothing is kept", async (args, cause) => {
  const { status, stderr } = await lists(args.split(" "));
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([status, existsSync(kept("mine"))]).toEqual([1, false]);
});

test("a list of version 1 opens", () => {
  const sample = '{"version":1,"name":"Klasse 3","fold":"de","words":["bär","maus"]}';
  expect(parseAddedList(sample, "file")).toEqual({ version: 1, name: "Klasse 3", fold: "de", words: ["bär", "maus"] });
});

test.each(["{", "null", '{"version":1,"name":"x","words":[1]}'])("the damaged list %s is refused by name", (json) => {
  expect(() => parseAddedList(json, "mine.json")).toThrow(/^mine.json /);
});

test("lists at the old place move whole, and two of one name lose nothing", async () => {
  const old = join(cwd, "scripts/lists/added/year-3.json");
  const sample = '{"version":1,"name":"Year 3","words":["cat"]}';
  writeWhole(old, sample);
  expect((await succeeded(lists([]))).stdout).toContain("year-3\tYear 3");
  expect([existsSync(old), readFileSync(kept("year-3"), "utf8")]).toEqual([false, sample]);

  writeWhole(old, sample.replace("cat", "dog"));
  expect((await lists([])).stderr).toContain("differ");
  expect([old, kept("year-3")].map((file) => JSON.parse(readFileSync(file, "utf8")).words)).toEqual([["dog"], ["cat"]]);
  for (const file of [old, kept("year-3")]) rmSync(file);
});

test("a list from a later release is not overwritten", async () => {
  writeWhole(kept("later"), '{"version":2}');
  expect((await lists(["add", "later", "words.txt"])).stderr).toContain("has version 2");
  expect(readFileSync(kept("later"), "utf8")).toBe('{"version":2}');
});
