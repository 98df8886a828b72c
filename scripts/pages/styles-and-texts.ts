// The browser's styles and texts: small files that share nothing.
import { basename } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { READERS } from "../../src/texts/readers.ts";
import { sha256 } from "../build/files.ts";
import { ROOT } from "../paths.ts";

const OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2022", "safari16"],
  outdir: "assets",
  write: false,
} as const satisfies BuildOptions;

/** Each style sheet's code, by the name that it was given. */
export async function bundleStyles(sources: Record<string, string>): Promise<Map<string, string>> {
  const { outputFiles } = await build({ ...OPTIONS, entryPoints: sources });
  return new Map(outputFiles.map(({ path, text }) => [basename(path, ".css"), text]));
}

/** A folder for each reader, with a module for each area. The areas share the folder's hash, so a page lists none. */
export function bundleTexts(areas: readonly string[]) {
  return Promise.all(
    READERS.map(async (reader) => {
      const entryPoints = areas.map((area) => `src/texts/generated/${reader}/${area}.ts`);
      const { outputFiles } = await build({ ...OPTIONS, format: "esm", entryPoints });
      const folder = `/assets/${reader}-${sha256(outputFiles.map(({ text }) => text).join()).slice(0, 8)}/`;
      return { reader, folder, files: outputFiles.map(({ path, text }) => [folder + basename(path), text] as const) };
    }),
  );
}
