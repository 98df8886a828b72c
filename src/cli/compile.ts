import { Dictionary } from "../engine/lexicon/dictionary.ts";
import { isPacked } from "../engine/lexicon/format.ts";
import { attempt } from "../refusal.ts";
import { BadInput } from "./bad-input.ts";
import { type ListFlags, packList } from "./dictionary-file.ts";
import { readInputFile, STANDARD_INPUT, statusOf, writeOutputFile } from "./files.ts";
import { tell } from "./output.ts";

export async function compileCommand(listPath: string, out: string, flags: ListFlags): Promise<void> {
  if (out === STANDARD_INPUT) throw new BadInput("OUT must name a file.");
  const list = await readInputFile(listPath);
  if (isPacked(list.bytes)) {
    throw new BadInput(`${list.name} is packed already. The word list comes first, then the file to write.`);
  }
  if (!(await mayReplace(out))) {
    throw new BadInput(
      `${out} exists, and is not a packed dictionary that this release reads. Remove it or choose another name.`,
    );
  }
  const { dictionary } = await packList(list, flags);
  await writeOutputFile(out, dictionary.toBytes());
  tell(`Packed ${dictionary.size} ${dictionary.size === 1 ? "word" : "words"} into ${out}.`);
}

/** A slip in the arguments must not cost the user a word list, or a dictionary from a later release. */
async function mayReplace(path: string): Promise<boolean> {
  const status = await statusOf(path);
  if (!status?.isFile() || status.size === 0) return true;
  const { bytes } = await readInputFile(path);
  return attempt(() => Dictionary.fromBytes(bytes)) instanceof Dictionary;
}
