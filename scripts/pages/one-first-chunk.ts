import { basename, join } from "node:path";
import type { Plugin } from "esbuild";

/**
 * esbuild cuts a page's first load into a chunk for each set of late parts that shares some of it. A dozen small chunks
 * compress badly and cost round trips. With every late part importing the whole page, there is only one such set.
 */
export const oneFirstChunk = (main: string): Plugin => ({
  name: "one-first-chunk",
  setup(builder) {
    builder.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: join(resolveDir, path), suffix: "?late" } : undefined,
    );
    builder.onLoad({ filter: /\.tsx?$/ }, ({ path, suffix }) =>
      suffix === "?late"
        ? { contents: `import ${JSON.stringify(main)}; export * from "./${basename(path)}";` }
        : undefined,
    );
  },
});
