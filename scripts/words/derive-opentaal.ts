// Rewrites opentaal/ from Debian's `wdutch` package: npx tsx scripts/words/derive-opentaal.ts [where it is unpacked]
// The Dutch trie on npm leaves out compounds that a spelling checker can put together, vliegveld among them.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { projectPath } from "./files.ts";
import { recipeOf } from "./recipes.ts";
import { readWords } from "./sources.ts";

const OUTPUT = "scripts/words/opentaal/compounds.txt";

/** Longer compounds are kept only if they are frequent: boards seldom spell them, and they would double the file. */
const MAX_LETTERS = 12;

const root = process.argv[2] ?? "/";
const { sources, frequencies } = recipeOf("nl");
const known = new Set(sources.flatMap(({ file }) => (file === OUTPUT ? [] : readWords(file))));
const frequent = new Set(readWords(frequencies));
const words = readWords(join(root, "usr/share/dict/dutch")).filter(
  (word) => /^\p{Ll}+$/u.test(word) && !known.has(word) && (word.length <= MAX_LETTERS || frequent.has(word)),
);
writeFileSync(projectPath(OUTPUT), `${words.sort().join("\n")}\n`);
copyFileSync(join(root, "usr/share/doc/wdutch/copyright"), projectPath("scripts/words/opentaal/COPYRIGHT"));
