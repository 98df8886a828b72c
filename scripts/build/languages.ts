// Lists the files in src/languages/data as one module, so that adding a language edits no index.
import { readdirSync, writeFileSync } from "node:fs";

const folder = new URL("../../src/languages/", import.meta.url);

const codes = readdirSync(new URL("data", folder))
  .filter((name) => name.endsWith(".ts"))
  .map((name) => name.slice(0, -".ts".length))
  .sort();

writeFileSync(
  new URL("all.generated.ts", folder),
  [
    ...codes.map((code, index) => `import { language as language${index} } from "./data/${code}.ts";`),
    'import type { Language } from "./language.ts";',
    `export const LANGUAGES: readonly Language[] = [${codes.map((_, index) => `language${index}`).join(", ")}];\n`,
  ].join("\n"),
);
