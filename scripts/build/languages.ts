import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";
import { writeWhole } from "./files.ts";

function languageCodes(): string[] {
  return readdirSync(join(ROOT, "src/languages/data"))
    .filter((name) => /^[a-z-]+\.ts$/.test(name))
    .map((name) => name.slice(0, -".ts".length))
    .sort();
}

function languageListSource(codes: readonly string[]): string {
  return [
    ...codes.map((code, index) => `import { language as language${index} } from "./data/${code}.ts";`),
    'import type { Language } from "./language.ts";',
    `export const LANGUAGES: readonly Language[] = [${codes.map((_, index) => `language${index}`).join(", ")}];\n`,
  ].join("\n");
}

/** Lists the files in src/languages/data as one module, so that adding a language edits no index. */
export function writeLanguageList(): void {
  writeWhole(join(ROOT, "src/languages/all.generated.ts"), languageListSource(languageCodes()));
}
