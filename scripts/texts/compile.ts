// Compiles the catalogues into src/texts/generated: a module for each reader and area, their types, and their lists.
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { READERS, type Reader } from "../../src/texts/readers.ts";
import { filesIn, writeWhole } from "../build/files.ts";
import { ROOT } from "../paths.ts";
import { argumentsOf, type Messages, readCatalogue, withFallback } from "./catalogues.ts";

// The package is CommonJS, and its types claim default exports that an import does not find.
const require = createRequire(import.meta.url);
const MessageFormat: new (locale: string) => object = require("@messageformat/core");
const compileModule: (format: object, messages: Messages) => string = require("@messageformat/core/compile-module");

const GENERATED = join(ROOT, "src/texts/generated");
const READER_TYPE = 'import type { Reader } from "../readers.ts";';

export const textAreas = (): string[] => Object.keys(readCatalogue("en"));

/** For `table-faults`: `TableFaultsTexts` and `TABLE_FAULTS_TEXTS`. */
const typeName = (area: string) => `${area.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase())}Texts`;
const listName = (area: string) => `${area.toUpperCase().replaceAll("-", "_")}_TEXTS`;

/** A sentence is a string, or with arguments a function of them: `texts.raggedRow({ row, tiles, others })`. */
function typeOf(value: Messages[string]): string {
  if (typeof value === "object") {
    return `{\n${Object.entries(value)
      .map(([key, each]) => `readonly "${key}": ${typeOf(each)};\n`)
      .join("")}}`;
  }
  const fields = [...argumentsOf(value)].map(
    ([name, { isCounted }]) => `${name}: ${isCounted ? "" : "string | "}number`,
  );
  return fields.length === 0 ? "string" : `(values: { ${fields.join("; ")} }) => string`;
}

function moduleOf(reader: Reader, area: string, messages: Messages): string {
  const code = compileModule(new MessageFormat(reader), messages)
    .replace(/^(\s*\S+: )\(\) => /gm, "$1")
    .replace("export default", `export const texts: ${typeName(area)} =`);
  return `// @ts-nocheck\nimport type { ${typeName(area)} } from "../types.ts";\n${code}`;
}

function listOf(area: string): string[] {
  return [
    ...READERS.map((reader) => `import { texts as ${reader} } from "./${reader}/${area}.ts";`),
    READER_TYPE,
    `export const ${listName(area)}: Readonly<Record<Reader, typeof en>> = { ${READERS.join(", ")} };`,
  ];
}

export function compileTexts(): void {
  const english = readCatalogue("en");
  const areas = Object.keys(english);
  const files = new Map<string, string>();
  const add = (name: string, lines: string[]) => files.set(join(GENERATED, `${name}.ts`), `${lines.join("\n")}\n`);
  for (const reader of READERS) {
    for (const [area, messages] of Object.entries(withFallback(readCatalogue(reader), english))) {
      add(`${reader}/${area}`, [moduleOf(reader, area, messages as Messages)]);
    }
  }
  for (const area of areas) add(area, listOf(area));
  add("types", [
    ...Object.entries(english).map(([area, messages]) => `export type ${typeName(area)} = ${typeOf(messages)};`),
    `export interface Texts { ${areas.map((area) => `"${area}": ${typeName(area)};`).join(" ")} }`,
    "export type Area = keyof Texts;",
  ]);
  add("all", [
    ...areas.map((area) => `import { ${listName(area)} } from "./${area}.ts";`),
    'import type { Texts } from "./types.ts";',
    READER_TYPE,
    `export const textsFor = (reader: Reader): Texts => ({ ${areas.map((area) => `"${area}": ${listName(area)}[reader]`)} });`,
  ]);
  for (const [path, code] of files) writeWhole(path, code);
  for (const path of filesIn(GENERATED)) if (!files.has(path)) rmSync(path);
}
