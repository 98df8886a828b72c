import { readFileSync } from "node:fs";
import { READERS } from "../../src/texts/readers.ts";
import { buildAll } from "../build/build.ts";
import { filesIn, portableName } from "../build/files.ts";
import { ROOT } from "../paths.ts";
import { runTool } from "../run-tool.ts";
import { readCatalogue } from "../texts/catalogues.ts";
import { importCircles } from "./circles.ts";
import { wrongImports } from "./imports.ts";
import { compareCatalogue, unusedSentences } from "./sentences.ts";

// Knip follows imports of what the build writes.
buildAll();

runTool("@biomejs/biome/bin/biome", "check", "--error-on-warnings", ...process.argv.slice(2));
runTool("knip/bin/knip.js", "--no-progress");

function report(title: string, faults: readonly string[]): void {
  console.log([`> ${title}`, ...faults, `${faults.length} wrong`].join("\n"));
  if (faults.length > 0) process.exitCode = 1;
}

const files = ["src", "scripts"]
  .flatMap(filesIn)
  .filter((file) => /\.(tsx?|js)$/.test(file) && !/generated/.test(file));
const sources = new Map(files.map((file) => [portableName(ROOT, file), readFileSync(file, "utf8")]));
report("imports", [...[...sources].flatMap(([file, source]) => wrongImports(file, source)), ...importCircles(sources)]);

const english = readCatalogue("en");
const faults = unusedSentences(english, [...sources.values()].join("\n")).map((path) => `en: ${path} is unused`);
for (const reader of READERS) {
  const { missing, stale } = compareCatalogue(readCatalogue(reader), english);
  // No fault, so that a sentence can be added in English alone.
  if (missing.length > 0) console.log(`${reader} shows these in English: ${missing.join(", ")}`);
  faults.push(...stale.map((path) => `${reader}: ${path} is stale`));
}
report("sentences", faults);
