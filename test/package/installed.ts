import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { LANGUAGES } from "../../src/languages/index.ts";
import { BROWSER_EXAMPLE } from "../docs/markdown.ts";
import { succeeded, typeCheck } from "../support/project.ts";
import { run } from "../support/run.ts";

const LIBRARY_USE = `
import { Dictionary, parseBoard, solve } from "boggle-buddy";
import { loadDictionary } from "boggle-buddy/node";

const french = await loadDictionary("fr");
const { words } = solve(parseBoard("1x5:COEUR"), french, { min: 5 });
const refusal = await loadDictionary("xx").catch((error) => error.code);
export const seen = [french instanceof Dictionary, words[0]?.spellings?.includes("cœur"), refusal];
`;

/** What must hold however the package was installed. `installPackage` gives the folder of a project that has it. */
export function testInstalled(installPackage) {
  let cwd;
  const inPackage = (path) => join(cwd, "node_modules/boggle-buddy", path);
  beforeAll(async () => {
    cwd = await installPackage();
  });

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

  test("a bundle that wants only the trie gets little else", async () => {
    const stdin = { contents: 'export { Trie } from "boggle-buddy";', resolveDir: cwd };
    const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: "esm", write: false });
    expect(outputFiles[0].text).toContain("containsPrefix");
    expect(outputFiles[0].contents.length).toBeLessThan(2500);
  });

  test("the manual's example for a browser type-checks", async () => {
    writeFileSync(join(cwd, "main.ts"), BROWSER_EXAMPLE.code);
    await succeeded(typeCheck(cwd, "main.ts", "--module", "preserve", "--lib", "es2022,dom", "--skipLibCheck", "true"));
  });

  test("it brings no other package, and no sources but those of its word lists", () => {
    expect(readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["boggle-buddy"]);
    expect(readdirSync(inPackage(".")).join(" ")).toBe("LICENSE NOTICE.md README.md data dist package.json scripts");
    expect(["data/sources", "scripts"].map((folder) => readdirSync(inPackage(folder)))).toEqual([["words"], ["words"]]);
  });

  test("data and bundled code keep their licences", () => {
    for (const { code, credit } of LANGUAGES) {
      expect(readFileSync(inPackage(`dist/dictionaries/${code}.LICENSE.txt`), "utf8")).toContain(credit.name);
    }
    expect(readFileSync(inPackage("dist/cli.LICENSE.txt"), "utf8")).toMatch(/^commander.*Copyright/ms);
    expect(readFileSync(inPackage("dist/index.LICENSE.txt"), "utf8")).toMatch(/^d3-dsv.*Copyright/ms);
  });
}
