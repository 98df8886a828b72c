import { Command } from "commander";
import { readCatalog } from "../build/catalog.ts";
import { DATA, WRANGLER_CONFIG } from "../paths.ts";
import { deploy } from "./deploy.ts";

const options = new Command("npm run deploy --")
  .description("Uploads the data that has changed to KV, then deploys the Worker.")
  .option("--dry-run", "check the data and bundle the Worker, with no account")
  .option("--upload-all", "upload the keys that KV has too, which mends a damaged value")
  .parse()
  .opts<{ dryRun?: boolean; uploadAll?: boolean }>();

await deploy({
  config: WRANGLER_CONFIG,
  catalog: readCatalog(),
  data: DATA,
  env: process.env,
  report: console.error,
  uploadAll: options.uploadAll,
  // `npm run deploy --dry-run`, without the dashes between, reaches us only as npm's own setting.
  dryRun: options.dryRun || process.env.npm_config_dry_run === "true",
});
