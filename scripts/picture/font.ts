import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";

const FONT = join(ROOT, "node_modules/@fontsource/roboto");
const SUBSETS = ["latin", "latin-ext", "cyrillic", "greek"];

/** Roboto Bold, which comes in a file for each script. */
export const fontFiles = (): Buffer[] =>
  SUBSETS.map((subset) => readFileSync(join(FONT, `files/roboto-${subset}-700-normal.woff`)));

export const fontLicence = (): string => readFileSync(join(FONT, "LICENSE"), "utf8");
