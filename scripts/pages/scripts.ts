// The browser's scripts. The pages and the device's thread are one bundle, so no module ships twice.
import { join } from "node:path";
import { build, type ChunkingContext, type InputOptions, type OutputChunk, type Plugin } from "rolldown";
import type { Page } from "../../src/ui/page.ts";
import { ROOT } from "../paths.ts";

/** The entry of the thread that answers without a server. The others are named after their pages. */
export const DEVICE = "device";

export const mainOf = (page: string): string => join(ROOT, "src/pages", page, "client/main.tsx");

const THREAD = join(ROOT, "src/browser/device/thread/index.ts");
const PAGE_ENTRY = "\0page:";

type Defines = Record<string, unknown>;

function optionsWith(defines: Defines) {
  const define = Object.fromEntries(Object.entries(defines).map(([name, value]) => [name, JSON.stringify(value)]));
  const jsx = { runtime: "automatic", importSource: "preact" } as const;
  const input: InputOptions = {
    cwd: ROOT,
    tsconfig: false,
    transform: { target: ["es2022", "safari16"], jsx, define },
  };
  return { ...input, write: false } as const;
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

/**
 * Left alone, a bundler cuts a chunk for each set of pages that share something, and a first load is a dozen requests.
 * So all that the front page starts with, outside its own folder, is two chunks: what the thread needs too, and the rest.
 */
function firstChunks() {
  let known: Record<"front" | "thread", Set<string>> | undefined;
  return (id: string, context: ChunkingContext) => {
    known ??= { front: importsOf(`${PAGE_ENTRY}front`, context), thread: importsOf(THREAD, context) };
    if (!known.front.has(id) || id.startsWith(PAGE_ENTRY) || id.startsWith(join(ROOT, "src/pages"))) return null;
    return known.thread.has(id) ? "core" : "shared";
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
    plugins: [pageEntries(pages)],
    preserveEntrySignatures: false,
    output: {
      minify: true,
      comments: false,
      entryFileNames: "[name]-[hash].js",
      chunkFileNames: "[name]-[hash].js",
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: firstChunks(), debugName: "first chunks" }],
      },
    },
  });
  return output.filter((file) => file.type === "chunk");
}

/** A script of src/browser that can import nothing: one that is inline, or a classic worker. */
export async function bundleAlone(entry: string, defines: Defines = {}): Promise<string> {
  const input = join(ROOT, "src/browser", entry);
  const { output } = await build({ ...optionsWith(defines), input, output: { format: "iife", minify: true } });
  return output[0].code.trim();
}
