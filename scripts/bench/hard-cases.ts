import { execFileSync } from "node:child_process";
import { printTable } from "./table.ts";
import { type Outcome, TRIAL_NAMES, type TrialName } from "./trial.ts";

const RUNS = 3;

function inFreshProcess(name: TrialName): Outcome {
  const trial = JSON.stringify(new URL("trial.ts", import.meta.url));
  const code = `console.log(JSON.stringify(await (await import(${trial})).runTrial(process.argv[1])))`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", code, name];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

function medianRun(name: TrialName): Outcome {
  const runs = Array.from({ length: RUNS }, () => inFreshProcess(name));
  return runs.sort((a, b) => a.milliseconds - b.milliseconds)[RUNS >> 1]!;
}

export function benchHardCases(): void {
  const outcomes = new Map(TRIAL_NAMES.map((name) => [name, medianRun(name)]));
  printTable("Hard cases, each the first work of a fresh process", [
    ["Work", "Result", "ms", "Memory added, MB", "Process's peak, MB"],
    ...[...outcomes].map(([name, { result, milliseconds, addedMegabytes, peakMegabytes }]) => [
      name,
      result,
      milliseconds.toFixed(1),
      addedMegabytes.toFixed(1),
      peakMegabytes.toFixed(0),
    ]),
  ]);
  const growth = (field: "milliseconds" | "addedMegabytes") =>
    (outcomes.get("200×200 random letters")![field] / outcomes.get("63×63 random letters")![field]).toFixed(1);
  console.log(
    `\nTen times the cells take ${growth("milliseconds")}× the time and ${growth("addedMegabytes")}× the memory.\n`,
  );
}
