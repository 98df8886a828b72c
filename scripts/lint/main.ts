import { readFileSync } from "node:fs";
import { buildAll } from "../build/build.ts";
import { filesIn, portableName } from "../build/files.ts";
import { ROOT } from "../paths.ts";
import { runTool } from "../run-tool.ts";
import { wrongImports } from "./imports.ts";

// Knip follows imports of what the build writes.
buildAll();

runTool("@biomejs/biome/bin/biome", "check", "--error-on-warnings", ...process.argv.slice(2));
runTool("knip/bin/knip.js", "--no-progress");

const sources = ["src", "scripts"].flatMap(filesIn).filter((file) => /\.(tsx?|js)$/.test(file));
const faults = sources.flatMap((file) => wrongImports(portableName(ROOT, file), readFileSync(file, "utf8")));
console.log(["> the direction of imports", ...faults, `${sources.length} files, ${faults.length} wrong`].join("\n"));
if (faults.length > 0) process.exitCode = 1;
