// Fetches the packages that word lists come from. Only `npm run words` and its measures need them, never the build.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { projectPath } from "./files.ts";

const CACHE = process.env.BOGGLE_BUDDY_SOURCES ?? projectPath("build/sources");

const IN_PACKAGE = /^(debian|conda|npm):((?:@[^/]+\/)?[^/]+)\/(.*)$/;

/** Each leaves the package's files in `package`, below the empty folder that it is given. */
const UNPACK: Readonly<Record<string, (name: string, folder: string) => void>> = {
  debian(name, folder) {
    run(folder, "apt-get", "download", name);
    run(folder, "dpkg", "--extract", ...readdirSync(folder), "package");
  },
  conda(name, folder) {
    run(folder, "micromamba", "create", "--yes", "--no-deps", "-c", "conda-forge", "-p", join(folder, "package"), name);
  },
  npm(name, folder) {
    run(folder, "npm", "pack", name);
    run(folder, "tar", "xf", ...readdirSync(folder));
  },
};

/**
 * Where a file is on disk. Its address is `debian:PACKAGE/PATH`, `conda:PACKAGE/PATH`, `npm:PACKAGE@VERSION/PATH` or a
 * path in the project. A package is fetched the first time that it is asked for.
 */
export function locate(address: string): string {
  const [, registry = "", name = "", path = ""] = IN_PACKAGE.exec(address) ?? [];
  const unpack = UNPACK[registry];
  if (!unpack) return projectPath(address);

  const folder = join(CACHE, registry, name);
  if (!existsSync(folder)) {
    const draft = `${folder}.draft`;
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { recursive: true });
    unpack(name, draft);
    renameSync(join(draft, "package"), folder);
    rmSync(draft, { recursive: true });
  }
  return join(folder, path);
}

function run(cwd: string, program: string, ...args: string[]): void {
  try {
    execFileSync(program, args, { cwd, stdio: "pipe" });
  } catch (error) {
    throw new Failure(`A source could not be fetched. This needs ${program}.\n${(error as Error).message}`);
  }
}
