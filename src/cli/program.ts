// The commands, their flags and their help.
import { readFileSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { SIZES } from "../engine/game/sizes.ts";
import { ORDER_NAMES } from "../engine/search/order.ts";
import { LIST_NAMES, type ListName } from "../engine/search/query.ts";
import { RULE_NAMES } from "../engine/search/rules.ts";
import { DEFAULT_LANG, LANGUAGES } from "../languages/index.ts";
import { compileCommand } from "./compile.ts";
import { makeCommand } from "./make.ts";
import { printable } from "./output.ts";
import { rollCommand } from "./roll.ts";
import { checkCommand, hintCommand, nudgeCommand, solveCommand } from "./searches.ts";

const CODES = LANGUAGES.map(({ code }) => code).join(", ");
const JSON_FLAG = ["--json", "print what the HTTP API returns"] as const;

const COLUMN_FLAG = [
  "--column <number>",
  "where the word list is a table: the column of the words, from 1",
  wholeNumber,
] as const;

const ENCODING_FLAG = [
  "--encoding <label>",
  "where a file is not UTF-8 or the language's Windows code page, such as iso-8859-2",
] as const;

const EXAMPLES = `
Examples:
  boggle-buddy solve oeet-spag-jnel-verc
  boggle-buddy solve words.txt board.txt --rules classic
  boggle-buddy hint oeet-spag-jnel-verc --prefix pa
  boggle-buddy check oeet-spag-jnel-verc --word pager
  boggle-buddy roll --size 5 --lang fr
  boggle-buddy make pomme,poire,café --lang fr

Exit status: 0; 1 if check rejects the word; 2 for bad input or a refused search.`;

const SEARCH_ARGUMENTS = `
Arguments:
  DICTIONARY  a word list or a packed file; without it, --lang picks a built-in one
  BOARD       the board itself, such as oeet-spag-jnel-verc, or a file that holds it
  Either file may be "-", for standard input.`;

export function createProgram(): Command {
  // The build puts the command line in dist/, one folder below package.json.
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  const program = new Command("boggle-buddy")
    .description("Solve, hint, check and roll Boggle boards.")
    .usage("COMMAND [options]")
    .version(version, "-V, --version", "print the version")
    .helpOption("-h, --help", "show this help")
    .helpCommand("help [COMMAND]", "show a command's options")
    .addHelpText("after", EXAMPLES)
    .enablePositionalOptions()
    .configureHelp({
      subcommandTerm: (command) => `${command.name()} ${command.usage().replace("[options]", "")}`.trim(),
    })
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) })
    .exitOverride();

  addSearchFlags(program.command("solve").description("list every valid word"))
    .addOption(new Option("--paths", "give each word's cells; implies --json").implies({ json: true }))
    .addOption(new Option("--order <name>", "which words come first").choices(ORDER_NAMES).default("alphabetical"))
    .option("--limit <number>", "list only the first words", wholeNumber)
    .action(solveCommand);

  addSearchFlags(program.command("hint").description("list the letters that can come next"), "family")
    .option("--prefix <text>", "the letters so far; otherwise read from standard input")
    .action(hintCommand);

  addSearchFlags(program.command("nudge").description("lead to one easy word, a tile at a time"))
    .option("--found <words>", "words split by commas, which it passes over")
    .option("--step <tiles>", "how many tiles to give away (default: 0)", wholeNumber)
    .action(nudgeCommand);

  addSearchFlags(program.command("check").description("say whether a word is valid, and why"))
    .requiredOption("--word <word>", "the word to check")
    .action(checkCommand);

  program
    .command("roll")
    .description("roll the dice")
    .option("--size <number>", `the board's side: ${SIZES.join(", ")} (default: ${SIZES[0]})`, wholeNumber)
    .option("--seed <text>", "the same seed, size and language always give the same board")
    .addOption(new Option("--date <day>", "the board of that day, such as 2027-03-09").conflicts("seed"))
    .option("--lang <code>", `whose dice: ${CODES} (default: ${DEFAULT_LANG})`)
    .option(...JSON_FLAG)
    .action(rollCommand);

  program
    .command("make")
    .description("make a board that holds your words")
    .usage("WORDS [options]")
    .argument("<WORDS>", 'words split by commas, a word list or .xlsx file, or "-" for standard input')
    .option(
      "--size <number>",
      `the board's side: ${SIZES.join(", ")} (default: the least that holds them)`,
      wholeNumber,
    )
    .option("--seed <text>", "the same words, seed, size and language give the same board")
    .option("--lang <code>", `the words' language: ${CODES} (default: ${DEFAULT_LANG})`)
    .option(...JSON_FLAG)
    .option(...COLUMN_FLAG)
    .option(...ENCODING_FLAG)
    .action(makeCommand);

  program
    .command("compile")
    .description("pack a word list, so that it loads at once")
    .usage("LIST OUT [options]")
    .argument("<LIST>", 'a word list file, or "-" for standard input')
    .argument("<OUT>", "the packed file to write")
    .option("--lang <code>", `fold accents by this language's rule: ${CODES}`)
    .option(...COLUMN_FLAG)
    .option(...ENCODING_FLAG)
    .action(compileCommand);

  return program;
}

function addSearchFlags(command: Command, list: ListName = "all"): Command {
  return command
    .usage("[DICTIONARY] BOARD [options]")
    .argument("[arguments...]")
    .addHelpText("after", SEARCH_ARGUMENTS)
    .option("--lang <code>", `${CODES} (default: ${DEFAULT_LANG}); with DICTIONARY, how its accents are folded`)
    .addOption(new Option("--rules <name>", "the shortest word and the points").choices(RULE_NAMES).default("letters"))
    .option("--min <letters>", "override the shortest word", wholeNumber)
    .option("--distinct", "no letter may occur twice in a word")
    .option("--qu", "read every lone Q as Qu")
    .addOption(
      new Option("--list <name>", "every word, none offensive, or everyday ones").choices(LIST_NAMES).default(list),
    )
    .option(...COLUMN_FLAG)
    .option(...ENCODING_FLAG)
    .option(...JSON_FLAG);
}

function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}
