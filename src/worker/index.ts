import catalog from "#catalog" with { type: "json" };
import { createWorker } from "./worker.ts";

export default createWorker(catalog);
