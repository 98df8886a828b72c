// The browser's scripts and styles, bundled and named by their content.
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import type { Bundles } from "../../src/app/pages/context.ts";
import { READERS } from "../../src/texts/readers.ts";
import { ROOT } from "../paths.ts";

const SOURCE = join(ROOT, "src/page");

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

const pagesWith = (file: string) => readdirSync(SOURCE).filter((page) => existsSync(join(SOURCE, page, file)));

/** An entry for each page and reader: it starts the page with that reader's texts, and loads no other's. */
const readerEntries: Plugin = {
  name: "reader-entries",
  setup(builder) {
    builder.onResolve({ filter: /^reader:/ }, ({ path }) => ({ path: path.slice(7), namespace: "reader" }));
    builder.onLoad({ filter: /./, namespace: "reader" }, ({ path }) => {
      const [page, reader] = path.split("-");
      const areas = page === "front" ? ["page", "engine"] : ["page", "engine", "game"];
      const imports = areas.map((area) => `import { ${reader} as ${area} } from "../texts/${area}/${reader}.ts";`);
      const contents = `import { start } from "./${page}/main";${imports.join("")}start({ ${areas} });`;
      return { contents, resolveDir: SOURCE };
    });
  },
};

export async function bundlePages() {
  const scripted = [...pagesWith("main.ts"), ...pagesWith("main.tsx")];
  const entries = scripted.flatMap((page) => READERS.map((reader) => `${page}-${reader}`));
  const styled = pagesWith("style.css");
  const { outputFiles, metafile } = await build({
    ...BROWSER,
    entryPoints: [
      ...entries.map((entry) => ({ in: `reader:${entry}`, out: entry })),
      ...styled.map((page) => ({ in: join(SOURCE, page, "style.css"), out: page })),
    ],
    format: "esm",
    splitting: true,
    outdir: "assets",
    entryNames: "[name]-[hash]",
    alias: { "hono/jsx/jsx-runtime": join(SOURCE, "shared/jsx-runtime.ts") },
    plugins: [readerEntries],
  });
  const outputOf = (entry: string) =>
    Object.keys(metafile.outputs).find((output) => metafile.outputs[output]?.entryPoint === entry) ?? "";
  const files = new Map(outputFiles.map(({ path, text }) => [`/assets/${basename(path)}`, text]));
  const { code } = await bundleAlone("boot.ts");
  const bundles: Bundles = {
    boot: { code, hash: `sha256-${createHash("sha256").update(code).digest("base64")}` },
    styles: Object.fromEntries(styled.map((page) => [page, `/${outputOf(`src/page/${page}/style.css`)}`])),
    scripts: Object.fromEntries(entries.map((entry) => [entry, withImports(outputOf(`reader:${entry}`), metafile)])),
    files: [...files.keys(), ...FIXED_FILES],
    id: createHash("sha256")
      .update([...files.keys()].join())
      .digest("hex")
      .slice(0, 16),
  };
  return { bundles, files, metafile };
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
