import { readFileSync } from "node:fs";
import type { Catalog } from "../../src/api/data-store.ts";
import { CATALOG } from "../paths.ts";

export const readCatalog = (): Catalog => JSON.parse(readFileSync(CATALOG, "utf8"));
