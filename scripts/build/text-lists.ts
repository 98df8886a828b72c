import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { READERS } from "../../src/texts/readers.ts";
import { ROOT } from "../paths.ts";
import { writeWhole } from "./files.ts";

const TEXTS = join(ROOT, "src/texts");
const READER_TYPE = 'import type { Reader } from "./readers.ts";';

export const textAreas = (): string[] => readdirSync(join(TEXTS, "en")).map((file) => file.replace(/\.ts$/, ""));

const listName = (area: string) => `${area.toUpperCase().replaceAll("-", "_")}_TEXTS`;

function write(name: string, lines: string[]): void {
  writeWhole(join(TEXTS, `${name}.generated.ts`), `${lines.join("\n")}\n`);
}

/** Gathers the texts by area and as a whole, so that a new area or reader edits no index. */
export function writeTextLists(): void {
  const areas = textAreas();
  for (const file of readdirSync(TEXTS)) {
    const [, area] = file.match(/^(.*)\.generated\.ts$/) ?? [];
    if (area && area !== "all" && !areas.includes(area)) rmSync(join(TEXTS, file));
  }
  for (const area of areas) {
    write(area, [
      ...READERS.map((reader) => `import { texts as ${reader} } from "./${reader}/${area}.ts";`),
      READER_TYPE,
      `export const ${listName(area)}: Readonly<Record<Reader, typeof en>> = { ${READERS.join(", ")} };`,
    ]);
  }
  write("all", [
    ...areas.map((area) => `import { ${listName(area)} } from "./${area}.generated.ts";`),
    READER_TYPE,
    `export const textsFor = (reader: Reader) => ({ ${areas.map((area) => `"${area}": ${listName(area)}[reader]`)} });`,
    "export type Texts = ReturnType<typeof textsFor>;",
    "export type Area = keyof Texts;",
  ]);
}
