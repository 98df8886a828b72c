// Each runtime has a tsconfig of its own, which keeps DOM, Node and Workers types apart. This checks them all.
import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { buildAll } from "../build/build.ts";
import { filesIn } from "../build/files.ts";

// Some source imports what the build writes.
await buildAll();

const isProject = (file: string) => /^tsconfig(?!\.types).*\.json$/.test(basename(file));
for (const project of ["tsconfig.json", ...["src", "scripts"].flatMap(filesIn).filter(isProject)]) {
  console.log(`tsc --project ${project}`);
  const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", project], {
    stdio: "inherit",
  });
  if (tsc.status !== 0) process.exitCode = 1;
}
