import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, resolve } from "node:path";
import { Option, program } from "commander";
import { Failure } from "../failure.ts";
import { type BoardSet, standardSets } from "./boards.ts";
import { benchColdRequests } from "./cold.ts";
import { benchComplexity } from "./complexity.ts";
import { benchCostliest } from "./costliest.ts";
import { benchExpansion } from "./expansion.ts";
import { benchGrowth } from "./growth.ts";
import { benchHardCases } from "./hard-cases.ts";
import { benchLiveTables, benchSchool, benchTableCosts } from "./live-tables.ts";
import { benchMake } from "./make.ts";
import { benchNetwork } from "./network.ts";
import { benchPhoto } from "./photo.ts";
import { library, loadDictionary } from "./product.ts";
import { benchOtherSearches, benchTally } from "./searches.ts";
import { benchWideAlphabets } from "./wide-alphabets.ts";
import { benchWarmRequests } from "./worker.ts";

const USUAL_PARTS = ["tally", "wide", "searches", "hard", "growth", "make", "photo", "expand", "cold", "warm"];

const options = program
  .name("npm run bench --")
  .option("--words <file>", "a word list in A–Z, in place of built-in English")
  .option("--boards <files...>", "sets of boards, one on each line and q for Qu, in place of the seeded sets")
  .option("--peer <command>", "run as COMMAND WORDS BOARDS; it prints the classic total and µs per board")
  .option("--route <text>", "of the cold requests, only those whose name holds this")
  .addOption(
    new Option(
      "--only <parts...>",
      "tables plays for two minutes, school for five and table-costs for eleven; complexity redraws its plot; costliest hill-climbs for minutes",
    )
      .choices([...USUAL_PARTS, "tables", "school", "table-costs", "network", "complexity", "costliest"])
      .default(USUAL_PARTS),
  )
  .parse()
  .opts<{ words?: string; boards?: string[]; peer?: string; route?: string; only: string[] }>();

function read(file: string): Buffer {
  try {
    return readFileSync(resolve(process.env.INIT_CWD ?? ".", file));
  } catch {
    throw new Failure(`Cannot read ${file}.`);
  }
}

const readSet = (file: string): BoardSet => ({
  name: basename(file),
  lines: read(file).toString().trim().split(/\s+/),
});

const sets = options.boards?.map(readSet) ?? standardSets();
const dictionary = options.words
  ? library.Dictionary.fromWords(library.readWordList(read(options.words)).words)
  : await loadDictionary();

console.log(`Node ${process.versions.node} on ${cpus()[0]?.model}, with ${dictionary.size.toLocaleString("en")} words`);
if (options.only.includes("tally")) benchTally(sets, dictionary, options.peer);
if (options.only.includes("wide")) benchWideAlphabets(sets[0]!, dictionary);
if (options.only.includes("searches")) benchOtherSearches(sets[0]!, dictionary);
if (options.only.includes("hard")) benchHardCases();
if (options.only.includes("growth")) benchGrowth();
if (options.only.includes("make")) benchMake(dictionary);
if (options.only.includes("photo")) await benchPhoto();
if (options.only.includes("expand")) await benchExpansion();
if (options.only.includes("cold")) await benchColdRequests(options.route);
if (options.only.includes("warm")) await benchWarmRequests(sets[0]!.lines);
if (options.only.includes("tables")) await benchLiveTables();
if (options.only.includes("school")) await benchSchool();
if (options.only.includes("table-costs")) await benchTableCosts();
if (options.only.includes("network")) await benchNetwork();
if (options.only.includes("complexity")) benchComplexity();
if (options.only.includes("costliest")) await benchCostliest();
