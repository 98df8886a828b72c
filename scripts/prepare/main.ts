// npm runs this after installing in a clone, which needs no build yet, and also before it packs the package or installs
// it from git into another project, which both need dist/.
import { realpathSync } from "node:fs";
import { ROOT } from "../paths.ts";

const { npm_command: command = "", npm_config_local_prefix: project = ROOT } = process.env;
const isForElsewhere = ["pack", "publish", "link"].includes(command) || realpathSync(project) !== realpathSync(ROOT);

if (isForElsewhere) await (await import("../build/build.ts")).buildPackage();
