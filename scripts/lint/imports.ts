// Imports point one way, from the ways in towards the engine's core. docs/architecture.md lists the layers.
import { posix } from "node:path";

const BASE = ["refusal", "texts", "languages", "engine"];
const CORE = [...BASE, "engine/lexicon", "engine/board"];
const ENGINE = [...CORE, "engine/search", "engine/meanings", "engine/game"];
const UI = [...ENGINE, "photo", "ui", "preact", "@preact/signals", "uqr", "valibot"];
const SERVER = [...UI, "server", "hono", "preact-render-to-string", "@valibot/to-json-schema", "fastest-levenshtein"];

/**
 * What each folder of src/ may import besides itself: other folders, packages, and `node:` or `cloudflare:` modules.
 * `engine` is the files directly in that folder, and `library` is the package's entry.
 */
const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  texts: [],
  refusal: ["texts"],
  languages: ["refusal", "texts"],
  engine: [...BASE, "@exodus/bytes"],
  "engine/lexicon": [...BASE, "d3-dsv"],
  "engine/board": BASE,
  "engine/meanings": CORE,
  "engine/search": CORE,
  "engine/game": [...CORE, "engine/search"],
  library: ENGINE,
  photo: CORE,
  ui: UI,
  server: SERVER,
  worker: [...SERVER, "#catalog", "cloudflare:"],
  browser: [...SERVER, "#catalog", "idb-keyval"],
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
  if (folder === "engine" && below.length > 1) return `engine/${below[0]}`;
  return folder === "index.ts" ? "library" : folder.replace(/\.ts$/, "");
}

const packageOf = (specifier: string) => specifier.match(/^\w+:|^(@[^/]+\/)?[^/]+/)?.[0] ?? specifier;
