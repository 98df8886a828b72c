import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { dictionaryStep } from "../../scripts/build/data-steps.ts";
import { entryOf, save } from "../../scripts/build/shared-cache.ts";
import { ROOT } from "../../scripts/paths.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { copyProject, install, installPacked, npm, succeeded, typeCheck } from "../support/project.ts";
import { run } from "../support/run.ts";
import { scratch } from "../support/scratch.ts";

const INSTALL_TIMEOUT = 15 * 60_000;

/** npm clones the repository, installs its tools and builds it. Only the data comes ready, from the cache. */
async function installFromGit() {
  const cache = scratch();
  for (const step of LANGUAGES.map(({ code }) => dictionaryStep(code))) {
    save(entryOf(cache, step.name, await step.fingerprint()), step.outputs[0]);
  }
  const cwd = copyProject();
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "--message=Test"]]) {
    await succeeded(run("git", args, { cwd }));
  }
  return install(`git+${pathToFileURL(cwd)}`, { BOGGLE_BUDDY_CACHE: cache });
}

const LIBRARY_USE = `
import { Dictionary, parseBoard, solve } from "boggle-buddy";
import { loadDictionary } from "boggle-buddy/node";

const french = await loadDictionary("fr");
const { words } = solve(parseBoard("1x5:COEUR"), french, { min: 5 });
const refusal = await loadDictionary("xx").catch((error) => error.code);
export const seen = [french instanceof Dictionary, words[0]?.spellings?.includes("cœur"), refusal];
`;

describe.each([
  ["npm pack", installPacked],
  ["a git URL", installFromGit],
])("installed from %s", (_, installPackage) => {
  let cwd;
  const inPackage = (path) => join(cwd, "node_modules/boggle-buddy", path);
  beforeAll(async () => {
    cwd = await installPackage();
  }, INSTALL_TIMEOUT);

  test("the command line solves with the built-in dictionaries", async () => {
    const solve = (...args) => succeeded(run(join(cwd, "node_modules/.bin/boggle-buddy"), ["solve", ...args], { cwd }));
    expect((await solve("oeetspagjnelverc")).stdout).toContain("\ncleaner\n");
    expect((await solve("1x7:CANCION", "--lang", "es")).stdout).toContain("canción\n");
  });

  test("the library runs", async () => {
    writeFileSync(join(cwd, "use.js"), `${LIBRARY_USE}console.log(JSON.stringify(seen));`);
    const { stdout } = await succeeded(run(process.execPath, ["use.js"], { cwd }));
    expect(JSON.parse(stdout)).toEqual([true, true, "unknown-language"]);
  });

  test.each(["nodenext", "preserve"])(
    "its types hold under module %s, with no other types installed",
    async (module) => {
      const misuse = '// @ts-expect-error\nsolve(parseBoard("abcd"), french, { rules: "chess" });';
      writeFileSync(join(cwd, "use.ts"), LIBRARY_USE + misuse);
      await succeeded(typeCheck(cwd, "use.ts", "--module", module, "--lib", "es2022"));
    },
  );

  test("the main entry bundles for a runtime that has no Node modules", async () => {
    const stdin = { contents: 'export * from "boggle-buddy";', resolveDir: cwd };
    const { metafile } = await build({ stdin, bundle: true, platform: "neutral", write: false, metafile: true });
    expect(Object.values(metafile.outputs)).toMatchObject([
      { imports: [], exports: expect.arrayContaining(["solve"]) },
    ]);
  });

  test("it brings no other package and no sources", () => {
    expect(readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["boggle-buddy"]);
    expect(readdirSync(inPackage("."))).toEqual(["LICENSE", "NOTICE.md", "README.md", "dist", "package.json"]);
  });

  test("data and bundled code keep their licences", () => {
    for (const { code, credit } of LANGUAGES) {
      expect(readFileSync(inPackage(`dist/dictionaries/${code}.LICENSE.txt`), "utf8")).toContain(credit.name);
    }
    expect(readFileSync(inPackage("dist/cli.LICENSE.txt"), "utf8")).toMatch(/^commander.*Copyright/s);
  });
});

test("installing in a clone writes the language list and builds nothing", async () => {
  const clone = copyProject();
  const made = ["build", "dist", "src/languages/all.generated.ts"].map((path) => join(clone, path));
  for (const path of made) rmSync(path, { recursive: true });
  await succeeded(npm(clone, ["run", "prepare"]));
  expect(made.map((path) => existsSync(path))).toEqual([false, false, true]);
});

test("a global install from git, which npm would leave broken, names the flag that it needs", async () => {
  const env = { _PACOTE_NO_PREPARE_: "git+file:///clone", npm_config_global: "true" };
  const { status, stderr } = await run(process.execPath, ["scripts/bootstrap.js", "prepare"], { cwd: ROOT, env });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("--install-links") });
});
