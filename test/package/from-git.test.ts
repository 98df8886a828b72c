// It installs every tool and builds the package, which takes minutes, so only .ci/run runs it.
import { pathToFileURL } from "node:url";
import { dictionaryStep } from "../../scripts/build/data-steps.ts";
import { entryOf, save } from "../../scripts/build/shared-cache.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { copyProject, install, succeeded } from "../support/project.ts";
import { run } from "../support/run.ts";
import { scratch } from "../support/scratch.ts";
import { testInstalled } from "./installed.ts";

/** npm clones the repository, installs its tools and builds it. Only the data comes ready, from the cache. */
async function installFromGit() {
  const cache = scratch();
  for (const step of LANGUAGES.map(({ code }) => dictionaryStep(code))) {
    save(entryOf(cache, step.name, await step.fingerprint()), step.outputs[0]);
  }
  const cwd = copyProject();
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "--message=Test"]]) {
    await succeeded(run("git", args, { cwd }));
  }
  return install(`git+${pathToFileURL(cwd)}`, { BOGGLE_BUDDY_CACHE: cache });
}

testInstalled(installFromGit);
