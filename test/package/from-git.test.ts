// It installs every tool and builds the package, which takes minutes, so only .ci/run runs it.
import { pathToFileURL } from "node:url";
import { copyProject, install, succeeded } from "../support/project.ts";
import { run } from "../support/run.ts";
import { testInstalled } from "./installed.ts";

/** npm clones the repository, installs its tools and builds it. */
async function installFromGit() {
  const cwd = copyProject();
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "--message=Test"]]) {
    await succeeded(run("git", args, { cwd }));
  }
  return install(`git+${pathToFileURL(cwd)}`);
}

testInstalled(installFromGit);
