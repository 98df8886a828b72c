// The two scripts behind offline use: the web worker that holds the languages, and the service worker.
import { join } from "node:path";
import type { Plugin } from "esbuild";
import type { Release } from "../../src/browser/updates/service-worker/release.ts";
import { PAGES } from "../../src/server/pages/static-pages.ts";
import { READERS, type Reader } from "../../src/texts/readers.ts";
import type { Bundles } from "../../src/ui/page.ts";
import { sha256 } from "../build/files.ts";
import { bundleAlone } from "./bundle.ts";

/** Puts one reader's texts in the place of every other's. */
const onlyTextsOf = (reader: Reader): Plugin => ({
  name: "one-reader",
  setup(builder) {
    builder.onResolve({ filter: new RegExp(`^\\./(${READERS.join("|")})/`) }, ({ path, resolveDir }) =>
      resolveDir.endsWith("generated") ? { path: join(resolveDir, reader, path.replace(/^\.\/\w+\//, "")) } : undefined,
    );
  },
});

export async function bundleDeviceWorker(reader: Reader) {
  const { code, metafile } = await bundleAlone("device/thread/index.ts", { plugins: [onlyTextsOf(reader)] });
  return { reader, path: `/assets/device-${reader}-${sha256(code).slice(0, 8)}.js`, code, inputs: metafile.inputs };
}

/** `site` holds every other file that the build writes, so that the service worker changes whenever one does. */
export async function bundleServiceWorker(bundles: Bundles, site: Map<string, unknown>) {
  const ofSomeReader = new Set(Object.values(bundles.readerFiles).flat());
  const release: Release = {
    id: sha256([...site.values()].join()).slice(0, 16),
    build: bundles.id,
    pages: PAGES.map(({ name }) => name),
    sharedFiles: bundles.files.filter((path) => !ofSomeReader.has(path)),
    readerFiles: bundles.readerFiles as Release["readerFiles"],
  };
  return (await bundleAlone("updates/service-worker/index.ts", { define: { RELEASE: JSON.stringify(release) } })).code;
}
