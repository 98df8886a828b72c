import catalog from "#catalog" with { type: "json" };
import type { Catalog } from "../../api/data-store.ts";

export const CATALOG: Catalog = catalog;
