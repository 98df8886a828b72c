// Imports point one way, from the ways in towards the engine's core. docs/architecture.md lists the layers.
import { posix } from "node:path";

const BASE = ["refusal", "texts", "languages", "engine"];
const CORE = [...BASE, "engine/lexicon", "engine/board"];
const ENGINE = [...CORE, "engine/search", "engine/meanings", "engine/game"];
const API = [...ENGINE, "api", "valibot", "fastest-levenshtein"];
const UI = [...API, "photo", "ui", "preact", "@preact/signals", "uqr"];
const BROWSER = [...UI, "browser", "#catalog", "idb-keyval"];
const SERVER = [
  ...UI,
  "pages",
  "picture",
  "server",
  "dequal",
  "hono",
  "preact-render-to-string",
  "@valibot/to-json-schema",
];

/**
 * What each folder of src/ may import besides itself: other folders, packages, and `node:` or `cloudflare:` modules.
 * `engine` is the files directly in that folder, `library` is the package's entry, and `client` is a page's effects.
 */
const MAY_IMPORT: Readonly<Record<string, readonly string[]>> = {
  texts: ["@messageformat/runtime"],
  refusal: ["texts"],
  languages: ["refusal", "texts"],
  engine: [...BASE, "@exodus/bytes"],
  "engine/lexicon": [...BASE, "d3-dsv", "fflate", "read-excel-file"],
  "engine/board": [...BASE, "valibot"],
  "engine/meanings": CORE,
  "engine/search": CORE,
  "engine/game": [...CORE, "engine/search", "valibot"],
  library: ENGINE,
  photo: ENGINE,
  picture: [...ENGINE, "#glyphs"],
  api: API,
  ui: UI,
  browser: BROWSER,
  pages: [...UI, "ts-fsrs"],
  client: [...BROWSER, "pages"],
  server: SERVER,
  worker: [...SERVER, "#catalog", "cloudflare:"],
  node: [...ENGINE, "node:"],
  cli: [...ENGINE, "node", "node:", "commander"],
};

/** Static, dynamic and bare imports and re-exports, of types too. */
const IMPORT = /(?:^(?:import|export)\b[^;"=]*?\bfrom\s*|^import\s*|\bimport\s*\(\s*)["`]([^"`$]+)["`]/gm;

/** What a file imports: packages by their name, and files by their path from the project's root. */
export function importsOf(file: string, source: string): string[] {
  return [...source.matchAll(IMPORT)].map(([, specifier = ""]) =>
    specifier.startsWith(".") ? posix.join(file, "..", specifier) : packageOf(specifier),
  );
}

/** One line for each import that points the wrong way. `file` is a path from the project's root. */
export function wrongImports(file: string, source: string): string[] {
  const layer = layerOf(file);
  const allowed = MAY_IMPORT[layer];
  if (file.startsWith("src/") && !allowed) return [`${file}: src/${layer} has no place in scripts/lint/imports.ts`];
  const faults = importsOf(file, source).flatMap((imported) => {
    const [to, page, otherPage] = [layerOf(imported), pageOf(file), pageOf(imported)];
    if (page && otherPage && page !== otherPage) return `${page} may not import ${otherPage}`;
    const isAllowed = allowed ? to === layer || allowed.includes(to) : to !== "test/";
    return isAllowed ? [] : `${layer} may not import ${to}`;
  });
  return [...new Set(faults)].map((fault) => `${file}: ${fault}`);
}

function layerOf(path: string): string {
  const [top, folder, ...below] = path.split("/");
  if (folder === undefined || path.startsWith("@")) return path;
  if (top !== "src") return `${top}/`;
  if (folder === "engine" && below.length > 1) return `engine/${below[0]}`;
  if (folder === "pages" && below[1] === "client") return "client";
  return folder === "index.ts" ? "library" : folder.replace(/\.ts$/, "");
}

const pageOf = (path: string) => path.match(/^src\/(pages\/[^/]+)\//)?.[1];

const packageOf = (specifier: string) => specifier.match(/^\w+:|^(@[^/]+\/)?[^/]+/)?.[0] ?? specifier;
