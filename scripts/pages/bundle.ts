// The browser's scripts and styles, bundled and named by their content.
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { READERS } from "../../src/texts/readers.ts";
import type { Bundles } from "../../src/ui/context.ts";
import { sha256 } from "../build/files.ts";
import { ROOT } from "../paths.ts";

const SOURCE = join(ROOT, "src/browser");

const BROWSER = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2022", "safari16"],
  jsx: "automatic",
  jsxImportSource: "hono/jsx",
  write: false,
  metafile: true,
} as const satisfies BuildOptions;

/** Files that are fetched by a fixed name, and kept offline too. */
const FIXED_FILES = ["/icon.svg", "/manifest.webmanifest"];

const PAGE_NAMES = readdirSync(join(SOURCE, "pages")).filter((page) =>
  existsSync(join(SOURCE, "pages", page, "style.css")),
);

/** An entry for each page and reader: it starts the page with that reader's texts, and loads no other's. */
const readerEntries: Plugin = {
  name: "reader-entries",
  setup(builder) {
    builder.onResolve({ filter: /^reader:/ }, ({ path }) => ({ path: path.slice(7), namespace: "reader" }));
    builder.onLoad({ filter: /./, namespace: "reader" }, ({ path }) => {
      const [page, reader] = path.split("-");
      const texts = (area: string) => `"../texts/${reader}/${area}.ts"`;
      const areas = page === "front" ? ["page"] : ["page", "engine", "game"];
      const imports = areas.map((area) => `import { texts as ${area} } from ${texts(area)};`).join("");
      // The front page gets its verdicts in words from the API, and seldom needs the engine's texts itself.
      const later = page === "front" ? `engine: async () => (await import(${texts("engine")})).texts` : "";
      const contents = `import { start } from "./pages/${page}/main";${imports}start({ ${areas}, ${later} });`;
      return { contents, resolveDir: SOURCE };
    });
  },
};

export async function bundlePages() {
  const pages = await Promise.all(PAGE_NAMES.map(bundlePage));
  const files = new Map(pages.flatMap((page) => page.files));
  const { code } = await bundleAlone("boot.ts");
  const paths = [...files.keys(), ...FIXED_FILES];
  const bundles: Bundles = {
    boot: { code, hash: `sha256-${createHash("sha256").update(code).digest("base64")}` },
    styles: Object.fromEntries(pages.map(({ name, style }) => [name, style])),
    scripts: Object.fromEntries(pages.flatMap(({ scripts }) => scripts)),
    files: paths,
    id: sha256(paths.join()).slice(0, 16),
  };
  return { bundles, files, inputs: Object.assign({}, ...pages.map(({ inputs }) => inputs)) as Metafile["inputs"] };
}

/** Each page is bundled by itself: chunks shared between pages would be many, small and part unused. */
async function bundlePage(name: string) {
  const hasScript = ["main.ts", "main.tsx"].some((file) => existsSync(join(SOURCE, "pages", name, file)));
  const entries = hasScript ? READERS.map((reader) => `${name}-${reader}`) : [];
  const style = `src/browser/pages/${name}/style.css`;
  const { outputFiles, metafile } = await build({
    ...BROWSER,
    entryPoints: [{ in: style, out: name }, ...entries.map((entry) => ({ in: `reader:${entry}`, out: entry }))],
    format: "esm",
    splitting: true,
    outdir: "assets",
    entryNames: "[name]-[hash]",
    alias: { "hono/jsx/jsx-runtime": join(SOURCE, "jsx-runtime.ts") },
    plugins: [readerEntries],
  });
  const outputOf = (entry: string) =>
    Object.keys(metafile.outputs).find((output) => metafile.outputs[output]?.entryPoint === entry) ?? "";
  return {
    name,
    style: `/${outputOf(style)}`,
    scripts: entries.map((entry) => [entry, withImports(outputOf(`reader:${entry}`), metafile)] as const),
    files: outputFiles.map(({ path, text }): [string, string] => [`/assets/${basename(path)}`, text]),
    inputs: metafile.inputs,
  };
}

/** A script that shares nothing with the others. */
export async function bundleAlone(entry: string) {
  const { outputFiles, metafile } = await build({ ...BROWSER, entryPoints: [join(SOURCE, entry)], format: "iife" });
  return { code: outputFiles[0]?.text.trim() ?? "", metafile };
}

function withImports(entry: string, { outputs }: Metafile): string[] {
  const found = new Set([entry]);
  for (const output of found) {
    for (const { path, kind } of outputs[output]?.imports ?? []) if (kind === "import-statement") found.add(path);
  }
  return [...found].map((output) => `/${output}`);
}
