// Runs `scripts/NAME/main.ts` after the set-up that it needs. This is JavaScript, with no imports from packages,
// because on a fresh clone nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function requireNode() {
  const oldest = readJson("package.json").engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) >= 0) return;
  fail(`Boggle Buddy needs Node ${oldest} or later, and this is ${process.versions.node}. See https://nodejs.org/`);
}

function isInstalled() {
  // npm writes this file once it has unpacked every package, so an interrupted install lacks it.
  if (!existsSync("node_modules/.package-lock.json")) return false;
  return Object.entries(readJson("package-lock.json").packages).every(([folder, { version, optional }]) => {
    const manifest = `${folder}/package.json`;
    return folder === "" || (existsSync(manifest) ? readJson(manifest).version === version : optional);
  });
}

function install() {
  // The install ends by running this file for `prepare`, which must never start another.
  if (process.env.BOGGLE_BUDDY_INSTALLING) return;
  process.env.BOGGLE_BUDDY_INSTALLING = "true";
  console.error("Installing packages…");
  // The flags undo settings that an outer npm command may have handed down.
  const command = "npm ci --include=dev --global=false --dry-run=false --ignore-scripts=false --no-audit --no-fund";
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", process.stderr, process.stderr] });
  delete process.env.BOGGLE_BUDDY_INSTALLING;
  if (status !== 0) fail("The packages could not be installed. Mend what npm reports above, and try again.");
}

async function main() {
  requireNode();
  if (!isInstalled()) install();
  (await import("tsx/esm/api")).register();
  (await import("./build/languages.ts")).writeLanguageList();
  (await import("./texts/compile.ts")).compileTexts();
  const [name] = process.argv.splice(2, 1);
  await import(`./${name}/main.ts`);
}

main().catch((error) => fail(error.name === "Failure" ? error.message : error.stack));
