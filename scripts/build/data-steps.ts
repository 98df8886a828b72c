import { join } from "node:path";
import { listFile } from "../lists/added-lists.ts";
import { ROOT } from "../paths.ts";
import { hashFiles, sha256 } from "./files.ts";
import { hashCode, hashData, recipeFiles } from "./inputs.ts";
import type { Step } from "./step.ts";
import { runTask } from "./task.ts";

const PARTS = join(ROOT, "build/parts");

export const dictionaryFolder = (lang: string): string => join(PARTS, `dictionary-${lang}`);

function dataStep(name: string, task: string, args: string[], inputs: () => Promise<string>): Step {
  const output = join(PARTS, name);
  return {
    name,
    outputs: [output],
    costly: true,
    fingerprint: async () => sha256(await inputs()),
    run: () => runTask(name, task, output, ...args),
  };
}

export function dictionaryStep(code: string): Step {
  const inputs = async () =>
    (await hashCode("dictionary", [code])) + hashData([...recipeFiles(code), `scripts/words/recipes/${code}.ts`]);
  return dataStep(`dictionary-${code}`, "dictionary", [code], inputs);
}

export function addedListStep(lang: string): Step {
  const inputs = async () => (await hashCode("added-list")) + hashFiles(ROOT, [listFile(lang)]);
  return dataStep(`dictionary-${lang}`, "added-list", [lang], inputs);
}
