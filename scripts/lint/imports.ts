// Imports point one way, from the ways in towards the engine's core. docs/development.md lists the layers.
import { posix } from "node:path";

const BASE = ["base", "texts"];
const CORE = [...BASE, "languages", "lexicon", "board"];
const ENGINE = [...CORE, "search", "game", "meanings"];
const APP = [...ENGINE, "app", "hono", "valibot", "@valibot/to-json-schema"];

/**
 * What each folder of src/ may import besides itself: other folders, packages, and `node:` or `cloudflare:` modules.
 * `base` is the files directly in src/, and `library` is the package's entry among them.
 */
const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  texts: [],
  base: ["texts"],
  languages: BASE,
  lexicon: [...BASE, "languages"],
  board: [...BASE, "languages"],
  search: CORE,
  meanings: CORE,
  game: [...CORE, "search"],
  library: ENGINE,
  app: APP,
  worker: [...APP, "#catalog", "cloudflare:"],
  page: [...APP, "#catalog", "idb-keyval", "uqr"],
  node: [...ENGINE, "node:"],
  cli: [...ENGINE, "node", "node:", "commander"],
};

/** Static, dynamic and bare imports and re-exports, of types too. */
const IMPORT = /(?:^(?:import|export)\b[^;"=]*?\bfrom\s*|^import\s*|\bimport\s*\(\s*)["`]([^"`]+)["`]/gm;

/** One line for each import that points the wrong way. `file` is a path from the project's root. */
export function wrongImports(file: string, source: string): string[] {
  const layer = layerOf(file);
  if (!file.startsWith("src/"))
    return importsOf(file, source).flatMap((to) => (to === "test/" ? [wrong(file, layer, to)] : []));
  const allowed = MAY_IMPORT[layer];
  if (!allowed) return [`${file}: src/${layer} has no place in scripts/lint/imports.ts`];
  return importsOf(file, source).flatMap((to) =>
    to === layer || allowed.includes(to) ? [] : [wrong(file, layer, to)],
  );
}

const wrong = (file: string, layer: string, to: string) => `${file}: ${layer} may not import ${to}`;

function importsOf(file: string, source: string): string[] {
  const targets = [...source.matchAll(IMPORT)].map(([, specifier = ""]) =>
    specifier.startsWith(".") ? layerOf(posix.join(file, "..", specifier)) : packageOf(specifier),
  );
  return [...new Set(targets)];
}

function layerOf(path: string): string {
  const [top, folder = "", ...below] = path.split("/");
  if (top !== "src") return `${top}/`;
  if (below.length > 0) return folder;
  return folder === "index.ts" ? "library" : "base";
}

const packageOf = (specifier: string) => specifier.match(/^\w+:|^(@[^/]+\/)?[^/]+/)?.[0] ?? specifier;
