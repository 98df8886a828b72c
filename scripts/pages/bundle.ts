// The browser's scripts and styles, bundled and named by their content.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Metafile, type OutputFile, type Plugin } from "esbuild";
import { PAGES } from "../../src/server/pages/static-pages.ts";
import { READERS, type Reader } from "../../src/texts/readers.ts";
import type { Bundles, Page } from "../../src/ui/page.ts";
import { readCatalog } from "../build/catalog.ts";
import { sha256 } from "../build/files.ts";
import { ROOT } from "../paths.ts";
import { textAreas } from "../texts/compile.ts";
import { oneFirstChunk } from "./one-first-chunk.ts";

const SOURCE = join(ROOT, "src/browser");

const BROWSER = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2022", "safari16"],
  jsx: "automatic",
  jsxImportSource: "preact",
  write: false,
  metafile: true,
} as const satisfies BuildOptions;

/** Files that are fetched by a fixed name, and kept offline too. */
const FIXED_FILES = ["/icon.svg", "/manifest.webmanifest"];

/** Texts that no script shows. */
const SERVER_AREAS = ["api", "credits", "frame"];

const HASHED = { ...BROWSER, format: "esm", outdir: "assets", entryNames: "[name]-[hash]" } as const;

/** By reader: how the addresses of their text files begin. */
type TextPrefixes = Record<string, string>;

/** A reader's web worker, which offline.ts bundles. */
export interface DeviceWorker {
  readonly reader: Reader;
  readonly path: string;
  readonly code: string;
}

export async function bundlePages(workers: readonly DeviceWorker[]) {
  const texts = await Promise.all(READERS.map(bundleTexts));
  const textPrefixes = Object.fromEntries(texts.map(({ reader, prefix }) => [reader, prefix]));
  const photo = await bundlePhoto();
  const meaningKeys = Object.entries(readCatalog().meanings).map(([name, { key }]) => [name, key]);
  const define = { ...photo.define, MEANING_KEYS: JSON.stringify(JSON.stringify(Object.fromEntries(meaningKeys))) };
  const pages = await Promise.all(PAGES.map((page) => bundlePage(page, textPrefixes, define)));
  const files = new Map([...texts, photo, ...pages].flatMap((bundle) => bundle.files));
  for (const { path, code } of workers) files.set(path, code);
  const deviceWorkers = Object.fromEntries(workers.map(({ reader, path }) => [reader, path]));
  const { code } = await bundleAlone("boot.ts");
  const paths = [...files.keys(), ...FIXED_FILES];
  const scripts = Object.fromEntries(pages.flatMap((page) => page.scripts));
  const filesOf = (reader: Reader) => [
    deviceWorkers[reader] ?? "",
    ...paths.filter((path) => path.startsWith(textPrefixes[reader] as string)),
    ...PAGES.flatMap(({ name }) => scripts[`${name}-${reader}`]?.[0] ?? []),
  ];
  const bundles: Bundles = {
    boot: { code, hash: `sha256-${createHash("sha256").update(code).digest("base64")}` },
    styles: Object.fromEntries(pages.map(({ name, style }) => [name, style])),
    scripts,
    deviceWorkers,
    files: paths,
    readerFiles: Object.fromEntries(READERS.map((reader) => [reader, filesOf(reader)])),
    id: sha256(paths.join()).slice(0, 16),
  };
  return { bundles, files, inputs: Object.assign({}, ...pages.map(({ inputs }) => inputs)) as Metafile["inputs"] };
}

/** A file for each area of a reader's texts, for the parts that load late. They share a hash, so a page lists none. */
async function bundleTexts(reader: Reader) {
  const areas = textAreas().filter((area) => !SERVER_AREAS.includes(area));
  const entryPoints = areas.map((area) => `src/texts/generated/${reader}/${area}.ts`);
  const { outputFiles } = await build({ ...HASHED, entryPoints, entryNames: "[name]" });
  const prefix = `/assets/${reader}-${sha256(outputFiles.map(({ text }) => text).join()).slice(0, 8)}-`;
  return {
    reader,
    prefix,
    files: outputFiles.map(({ path, text }): [string, string] => [prefix + basename(path), text]),
  };
}

/** The photo reader's web worker and its dialog's style, once for all pages. */
async function bundlePhoto() {
  const [reader, style] = ["src/browser/photo/reader.ts", "src/ui/board-entry/photo/photo.css"];
  const entryPoints = [reader, style].map((source) => ({ in: source, out: "photo" }));
  const { outputFiles, metafile } = await build({ ...HASHED, format: "iife", entryPoints });
  const addressOf = (source: string) => JSON.stringify(`/${outputOf(source, metafile)}`);
  return {
    files: outputFiles.map(asAsset),
    define: { PHOTO_READER: addressOf(reader), PHOTO_STYLE: addressOf(style) },
  };
}

/** An entry for each reader: it starts the page with that reader's texts, and loads no other's. */
function readerEntries({ name, areas }: Page, textPrefixes: TextPrefixes): Plugin {
  const atOnce: string[] = ["page", ...areas];
  function entry(reader: string): string {
    return `
      import { browserSite } from "./mount.tsx";
      import { start } from "../pages/${name}/client/main.tsx";
      ${atOnce.map((area, index) => `import { texts as area${index} } from "../texts/generated/${reader}/${area}.ts";`).join("")}
      const texts = { ${atOnce.map((area, index) => `"${area}": area${index}`)} };
      start(browserSite(texts, "${textPrefixes[reader]}"));`;
  }
  return {
    name: "reader-entries",
    setup(builder) {
      builder.onResolve({ filter: /^reader:/ }, ({ path }) => ({
        path: path.replace("reader:", ""),
        namespace: "reader",
      }));
      builder.onLoad({ filter: /./, namespace: "reader" }, ({ path }) => ({
        contents: entry(path),
        resolveDir: SOURCE,
      }));
    },
  };
}

/** Each page is bundled by itself: chunks shared between pages would be many, small and part unused. */
async function bundlePage(page: Page, textPrefixes: TextPrefixes, define: Record<string, string>) {
  const { name } = page;
  const readers = existsSync(join(ROOT, "src/pages", name, "client/main.tsx")) ? READERS : [];
  const style = `src/pages/${name}/style.css`;
  const { outputFiles, metafile } = await build({
    ...HASHED,
    entryPoints: [
      { in: style, out: name },
      ...readers.map((reader) => ({ in: `reader:${reader}`, out: `${name}-${reader}` })),
    ],
    splitting: true,
    plugins: [readerEntries(page, textPrefixes), oneFirstChunk(join(ROOT, "src/pages", name, "client/main.tsx"))],
    define,
  });
  return {
    name,
    style: `/${outputOf(style, metafile)}`,
    scripts: readers.map(
      (reader) => [`${name}-${reader}`, withImports(outputOf(`reader:${reader}`, metafile), metafile)] as const,
    ),
    files: outputFiles.map(asAsset),
    inputs: metafile.inputs,
  };
}

const asAsset = ({ path, text }: OutputFile): [string, string] => [`/assets/${basename(path)}`, text];

function outputOf(entry: string, { outputs }: Metafile): string {
  return Object.keys(outputs).find((output) => outputs[output]?.entryPoint === entry) ?? "";
}

/** A script that shares nothing with the others. */
export async function bundleAlone(entry: string, options: Pick<BuildOptions, "define" | "plugins"> = {}) {
  const { outputFiles, metafile } = await build({
    ...BROWSER,
    ...options,
    entryPoints: [join(SOURCE, entry)],
    format: "iife",
  });
  return { code: outputFiles[0]?.text.trim() ?? "", metafile };
}

function withImports(entry: string, { outputs }: Metafile): string[] {
  const found = new Set([entry]);
  for (const output of found) {
    for (const { path, kind } of outputs[output]?.imports ?? []) if (kind === "import-statement") found.add(path);
  }
  return [...found].map((output) => `/${output}`);
}
