import { readdirSync } from "node:fs";
import { join } from "node:path";
import { READERS } from "../../src/texts/readers.ts";
import { ROOT } from "../paths.ts";
import { writeWhole } from "./files.ts";

const TEXTS = join(ROOT, "src/texts");

/** Gathers every reader's `AREA.ts` as `AREA_TEXTS` in `AREA.generated.ts`, so a new area or reader edits no index. */
export function writeTextLists(): void {
  for (const file of readdirSync(join(TEXTS, "en"))) {
    const area = file.slice(0, -".ts".length);
    const name = `${area.toUpperCase().replaceAll("-", "_")}_TEXTS`;
    const lines = [
      ...READERS.map((reader) => `import { texts as ${reader} } from "./${reader}/${file}";`),
      'import type { Reader } from "./readers.ts";',
      `export const ${name}: Readonly<Record<Reader, typeof en>> = { ${READERS.join(", ")} };\n`,
    ];
    writeWhole(join(TEXTS, `${area}.generated.ts`), lines.join("\n"));
  }
}
