// Each runtime has a tsconfig of its own, which keeps DOM, Node and Workers types apart. This checks them all.
import { basename } from "node:path";
import { buildAll } from "../build/build.ts";
import { filesIn } from "../build/files.ts";
import { runTool } from "../run-tool.ts";

// Some source imports what the build writes.
buildAll();

const projects = ["tsconfig.json", "src", "scripts"]
  .flatMap(filesIn)
  .filter((file) => basename(file) === "tsconfig.json");
for (const project of projects) runTool("typescript/bin/tsc", "--project", project);
