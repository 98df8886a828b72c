import { resolve } from "node:path";
import { Command } from "commander";
import { BadInput } from "../../src/cli/bad-input.ts";
import { Refusal } from "../../src/refusal.ts";
import { buildAll } from "../build/build.ts";
import { Failure } from "../failure.ts";
import { addList, describeLists, removeList } from "./edit-lists.ts";

const DEPLOY_FLAG = ["--deploy", "deploy afterwards, as `npm run deploy` does"] as const;

async function publish(news: string, { deploy }: { deploy?: boolean }): Promise<void> {
  console.log(news);
  buildAll();
  if (!deploy) return;
  process.argv.length = 2;
  await import("../deploy/main.ts");
}

const program = new Command("npm run lists --").description(
  "Serve word lists of your own beside the built-in languages.",
);

program
  .command("show", { isDefault: true })
  .description("name the lists that were added")
  .action(() => console.log(describeLists()));

program
  .command("add")
  .description("add a list, or replace its words")
  .argument("<LANG>", "its value for the lang option, such as year-3")
  .argument("<FILE>", "a word list file")
  .option("--name <text>", "what the language menu calls it")
  .option("--fold <code>", "the built-in language whose accent rule and dice it takes")
  .option("--encoding <label>", "where FILE is not UTF-8 or the Windows code page of --fold, such as iso-8859-2")
  .option("--column <number>", "where FILE is a table: the column of the words, from 1", Number)
  .option(...DEPLOY_FLAG)
  // npm starts scripts at the project's root, and keeps the user's own folder in INIT_CWD.
  .action(async (lang, file, flags) =>
    publish(await addList(lang, resolve(process.env.INIT_CWD ?? "", file), flags), flags),
  );

program
  .command("remove")
  .description("remove a list")
  .argument("<LANG>")
  .option(...DEPLOY_FLAG)
  .action((lang, flags) => publish(removeList(lang), flags));

await program.parseAsync().catch((error) => {
  throw error instanceof BadInput || error instanceof Refusal ? new Failure(error.message) : error;
});
