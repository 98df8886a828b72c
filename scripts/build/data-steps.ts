import { join } from "node:path";
import { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { listFile } from "../lists/added-lists.ts";
import { ROOT } from "../paths.ts";
import { filesOf, readCompactWords } from "../words/committed.ts";
import { hashFiles, sha256 } from "./files.ts";
import { hashCode } from "./inputs.ts";
import { writeDictionary } from "./packed-dictionary.ts";
import { showProgress } from "./progress.ts";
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

/** Expands a language's committed words. That takes less time than starting a process would. */
export function dictionaryStep(code: string): Step {
  const name = `dictionary-${code}`;
  const folder = dictionaryFolder(code);
  return {
    name,
    outputs: [folder],
    fingerprint: () => hashFiles(ROOT, [filesOf(code).words, "src/engine/lexicon"]),
    run: () =>
      showProgress(name, async () => {
        const compact = readCompactWords(code);
        writeDictionary(folder, Dictionary.fromBytes(compact), compact);
      }),
  };
}

export function addedListStep(lang: string): Step {
  const inputs = async () => (await hashCode("added-list")) + hashFiles(ROOT, [listFile(lang)]);
  return dataStep(`dictionary-${lang}`, "added-list", [lang], inputs);
}
