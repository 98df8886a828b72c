import { buildPages } from "../../pages/build.ts";

await buildPages();
