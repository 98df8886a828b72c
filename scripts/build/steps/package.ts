// Makes dist/: the library, its types, the command line and the dictionaries.
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { LANGUAGES } from "../../../src/languages/index.ts";
import { DATA, ROOT } from "../../paths.ts";
import { licenceText } from "../../words/committed.ts";
import { readCatalog } from "../catalog.ts";
import { filesIn, writeWhole } from "../files.ts";
import { noticesFor } from "../notices.ts";

const DIST = join(ROOT, "dist");
// Without `preserveSymlinks`, a linked node_modules would leave its real path in the bundle's comments.
const BUNDLE = {
  absWorkingDir: ROOT,
  preserveSymlinks: true,
  outdir: DIST,
  bundle: true,
  format: "esm",
  target: "es2022",
} as const;

/** What a program may want alone. Naming them as entries gives each its own chunk, for a bundler to keep or drop. */
const PARTS = ["lexicon/trie", "lexicon/dictionary", "lexicon/word-list", "board/board", "board/parse", "search/solve"];

/** The entries share chunks, so that a `Dictionary` or a `Refusal` from any of them is of the same class. */
async function bundleLibrary(): Promise<void> {
  const parts = Object.fromEntries(PARTS.map((part) => [`unused/${part}`, `src/engine/${part}.ts`]));
  const { metafile } = await build({
    ...BUNDLE,
    entryPoints: { index: "src/index.ts", node: "src/node/index.ts", photo: "src/photo/index.ts", ...parts },
    platform: "neutral",
    external: ["node:*"],
    splitting: true,
    chunkNames: "engine/[hash]",
    metafile: true,
  });
  rmSync(join(DIST, "unused"), { recursive: true });
  writeWhole(join(DIST, "index.LICENSE.txt"), noticesFor(Object.keys(metafile.inputs)));
}

async function bundleCommandLine(): Promise<void> {
  // The argument parser is CommonJS, and needs a `require`.
  const js = 'import { createRequire as requireFor } from "node:module";\nconst require = requireFor(import.meta.url);';
  const entryPoints = { cli: "src/cli/main.ts" };
  const { metafile } = await build({ ...BUNDLE, entryPoints, platform: "node", banner: { js }, metafile: true });
  chmodSync(join(DIST, "cli.js"), 0o755);
  writeWhole(join(DIST, "cli.LICENSE.txt"), noticesFor(Object.keys(metafile.inputs)));
}

function writeTypes(): void {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", "scripts/build/tsconfig.types.json"], { stdio: "inherit" });
  // The compiler leaves `.ts` in the imports of declarations, where some tools expect `.js`.
  for (const file of filesIn(join(DIST, "types"))) {
    writeWhole(file, readFileSync(file, "utf8").replace(/("\.[^"\n]*)\.ts"/g, '$1.js"'));
  }
  const dictionaryFile =
    "/** Where the bundler serves this dictionary. */\ndeclare const url: string;\nexport default url;\n";
  writeWhole(join(DIST, "types/dictionary-file.d.ts"), dictionaryFile);
}

function copyDictionaries(): void {
  for (const [lang, asset] of Object.entries(readCatalog().dictionaries)) {
    writeWhole(join(DIST, `dictionaries/${lang}.bbd`), readFileSync(join(DATA, asset.packed.key)));
  }
  for (const { code } of LANGUAGES) writeWhole(join(DIST, `dictionaries/${code}.LICENSE.txt`), licenceText(code));
}

await Promise.all([bundleLibrary(), bundleCommandLine()]);
writeTypes();
copyDictionaries();
