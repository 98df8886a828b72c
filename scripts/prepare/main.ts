// npm runs this after installing in a clone, which needs no build yet, and also before it packs the package or installs
// it from git into another project, which both need dist/.
import { realpathSync } from "node:fs";
import { Failure } from "../failure.ts";
import { ROOT } from "../paths.ts";

// Asked to install a git URL globally, npm links to its temporary clone, deletes that, and reports success.
const { _PACOTE_NO_PREPARE_: isFromGit, npm_config_global: global, npm_config_install_links: copies } = process.env;
if (isFromGit && global === "true" && copies !== "true") {
  throw new Failure("To install from git with --global, npm also needs --install-links.");
}

const { npm_command: command = "", npm_config_local_prefix: project = ROOT } = process.env;
const isForElsewhere = ["pack", "publish", "link"].includes(command) || realpathSync(project) !== realpathSync(ROOT);

if (isForElsewhere) (await import("../build/build.ts")).buildPackage();
