// What the built pages weigh.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pagePath } from "../../src/api/address.ts";
import { BUNDLES } from "../../src/server/pages/bundles.generated.ts";

/** The static file that would answer a path. */
export const fileOf = (path) =>
  `public${path}${path.endsWith("/") ? "index.html" : /\.|^\/data\//.test(path) ? "" : ".html"}`;

const weights = new Map();

function weightOf(path) {
  if (!weights.has(path)) weights.set(path, gzipSync(readFileSync(fileOf(path))).length);
  return weights.get(path);
}

export const gzippedBytes = (paths) => paths.reduce((sum, path) => sum + weightOf(path), 0);

/** Every file that a page needs before it runs. A browser test holds this list to what a visit really fetches. */
export const firstFiles = (page, reader) => [
  pagePath(page, reader),
  "/icon.svg",
  BUNDLES.boot,
  ...BUNDLES.styles[page],
  ...(BUNDLES.scripts[page] ?? []),
  ...(BUNDLES.areas[page] ?? []).map((area) => `${BUNDLES.textFolders[reader]}${area}.js`),
];
