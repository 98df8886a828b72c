// The browser's scripts. The pages and the device's thread are one bundle, so no module ships twice.
import { join } from "node:path";
import { build, type ChunkingContext, type InputOptions, type OutputChunk, type Plugin } from "rolldown";
import type { Page } from "../../src/ui/page.ts";
import { readCatalog } from "../build/catalog.ts";
import { CATALOG, ROOT } from "../paths.ts";

/** The entry of the thread that answers without a server. The others are named after their pages. */
export const DEVICE = "device";

export const mainOf = (page: string): string => join(ROOT, "src/pages", page, "client/main.tsx");

const THREAD = join(ROOT, "src/browser/device/thread/index.ts");
const PAGE_ENTRY = "\0page:";

type Defines = Record<string, unknown>;

/** A browser checks an asset by the start of its hash, which is in its key. The Worker's checksums would weigh over 5 KB. */
const shortCatalog: Plugin = {
  name: "short-catalog",
  load: (id) =>
    id === CATALOG
      ? JSON.stringify(readCatalog(), (name, value) => (["sha256", "crc32"].includes(name) ? undefined : value))
      : null,
};

function optionsWith(defines: Defines) {
  const define = Object.fromEntries(
    Object.entries({ ...defines, IS_PAGE: true }).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const jsx = { runtime: "automatic", importSource: "preact" } as const;
  const input: InputOptions = {
    cwd: ROOT,
    tsconfig: false,
    // Browsers decode every code page themselves, which Node and workerd do not.
    resolve: { alias: { "@exodus/bytes/encoding-lite.js": "@exodus/bytes/encoding-browser.js" } },
    // These only define things, so a page that uses none of a module need not load it.
    treeshake: { moduleSideEffects: [{ test: /src.(api|engine|languages|texts|refusal)/, sideEffects: false }] },
    transform: { target: ["es2022", "safari16"], jsx, define },
  };
  return { ...input, plugins: [shortCatalog], write: false };
}

/** A page's entry fetches the reader's texts, which its document has preloaded, and starts it. */
const pageEntries = (pages: readonly Page[]): Plugin => ({
  name: "page-entries",
  resolveId: { filter: { id: /^page:/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: new RegExp(`^${PAGE_ENTRY}`) },
    handler(id) {
      const { name, areas } = pages.find(({ name }) => id === PAGE_ENTRY + name) as Page;
      return `
        import { openSite } from ${JSON.stringify(join(ROOT, "src/browser/mount.tsx"))};
        import { start } from ${JSON.stringify(mainOf(name))};
        openSite(${JSON.stringify(areas)}).then(start);`;
    },
  },
});

/** What the front page shares with this many pages, itself included, is one chunk. */
const MANY_PAGES = 3;

/** The thread's code that no page starts with, as chunks that each have a module and its imports. The first to fit wins. */
const LATE_CHUNKS = {
  boards: "src/pages/front/client/link-state.ts",
  lists: "src/engine/lexicon/word-list.ts",
  search: "src/browser/device/thread/answer.ts",
};

/**
 * Left alone, a bundler cuts a chunk for each set of pages and late parts that share something, and the front page starts
 * with thirty files. Here only first loads cut. What the thread needs stays apart, as it may not touch the document.
 */
function chunkNames(pages: readonly Page[]) {
  const closures = new Map<string, Set<string>>();
  return (id: string, context: ChunkingContext) => {
    function startsWithIt(entry: string): boolean {
      if (!closures.has(entry)) closures.set(entry, importsOf(entry, context));
      return (closures.get(entry) as Set<string>).has(id);
    }
    // Every refusal imports the English sentences, though only a search uses them.
    if (id.includes("generated") && id.includes("texts")) return null;
    const users = pages.map(({ name }) => name).filter((name) => startsWithIt(PAGE_ENTRY + name));
    const [isInFront, isInThread] = [users.includes("front"), startsWithIt(THREAD)];
    if (isInFront && isInThread) return "core";
    if (isInFront && users.length >= MANY_PAGES) return "shared";
    if (!isInThread) return users.length > 1 ? users.join("-") : null;
    if (users.length > 0) return [...users, DEVICE].join("-");
    return Object.entries(LATE_CHUNKS).find(([, module]) => startsWithIt(join(ROOT, module)))?.[0] ?? null;
  };
}

function importsOf(entry: string, context: ChunkingContext): Set<string> {
  const found = new Set([entry]);
  for (const id of found) for (const imported of context.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}

export async function bundleScripts(pages: readonly Page[], defines: Defines): Promise<OutputChunk[]> {
  const { output } = await build({
    ...optionsWith(defines),
    input: { ...Object.fromEntries(pages.map(({ name }) => [name, `page:${name}`])), [DEVICE]: THREAD },
    plugins: [shortCatalog, pageEntries(pages)],
    preserveEntrySignatures: false,
    output: {
      minify: true,
      comments: false,
      entryFileNames: "[name]-[hash].js",
      chunkFileNames: "[hash].js",
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: chunkNames(pages), debugName: "chunks" }],
      },
    },
  });
  return output.filter((file) => file.type === "chunk");
}

/** A script of src/browser that can import nothing: one that blocks the page, or a classic worker. */
export async function bundleAlone(entry: string, defines: Defines = {}): Promise<string> {
  const input = join(ROOT, "src/browser", entry);
  const { output } = await build({ ...optionsWith(defines), input, output: { format: "iife", minify: true } });
  return output[0].code.trim();
}
