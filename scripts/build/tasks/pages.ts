import { existsSync, mkdirSync } from "node:fs";

const builder = new URL("../../pages/build.ts", import.meta.url);
if (existsSync(builder)) await (await import(builder.href)).buildPages();
else mkdirSync("public", { recursive: true });
