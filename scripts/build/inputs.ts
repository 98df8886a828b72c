// What a step's outputs depend on. Data takes long to build, so its inputs are drawn narrowly.
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { ROOT } from "../paths.ts";
import { hashFiles, portableName, sha256 } from "./files.ts";
import { languageCodes, languageListSource } from "./languages.ts";
import { taskFile } from "./task.ts";

/** These files and folders, and the installed packages. */
export function hashSources(paths: readonly string[], keep?: (name: string) => boolean): string {
  const { "": _project, ...packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")).packages;
  return sha256(hashFiles(ROOT, paths, keep) + JSON.stringify(packages));
}

/** The code that a task runs. It is hashed minified, so comments, unused functions and messages do not count. */
export async function hashCode(task: string, codes = languageCodes()): Promise<string> {
  const narrow: Plugin = {
    name: "narrow",
    setup(bundler) {
      bundler.onLoad({ filter: /all\.generated\.ts$/ }, () => ({ contents: languageListSource(codes), loader: "ts" }));
      bundler.onLoad({ filter: /languages.data.[a-z-]+\.ts$/ }, ({ path }) =>
        codes.includes(basename(path, ".ts")) ? undefined : { contents: "" },
      );
      bundler.onResolve({ filter: /^\..*texts\// }, ({ path, resolveDir }) => ({
        path: portableName(ROOT, resolve(resolveDir, path)),
        external: true,
      }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [taskFile(task)],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    platform: "node",
    packages: "external",
    logLevel: "silent",
    plugins: [narrow],
  });
  return sha256(outputFiles.map((file) => file.text).join());
}
