// Rewrites scowl/ from Debian's `scowl` package: npx tsx scripts/words/derive-scowl.ts
// npm has SCOWL only to level 70, which lacks a quarter of the short words that players know from other word games.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { projectPath } from "./files.ts";

const LISTS = "/usr/share/dict/scowl";
const COPYRIGHT = "/usr/share/doc/scowl/copyright";

/** US and UK words with all their variants. Names, abbreviations and contractions have lists of their own. */
const WORD_LIST = /^(?:english|american|british|british_z|(?:british_)?variant_[123])-words\.(\d+)$/;

/** Each file has the words above the level before it, up to its own. */
const LEVELS = [20, 35, 60, 80];

const lists = readdirSync(LISTS).flatMap((name) => {
  const level = WORD_LIST.exec(name)?.[1];
  // A rare spelling of an everyday word is not an everyday word.
  return level ? [{ name, level: Math.max(Number(level), /variant_[23]/.test(name) ? 80 : 0) }] : [];
});

const written = new Set<string>();
for (const level of LEVELS) {
  const words = lists
    .filter((list) => list.level <= level)
    .flatMap(({ name }) => readFileSync(join(LISTS, name), "utf8").split("\n"))
    .filter((word) => /^\p{Ll}+$/u.test(word) && !written.has(word));
  for (const word of words) written.add(word);
  writeFileSync(projectPath(`scripts/words/scowl/${level}.txt`), `${[...new Set(words)].sort().join("\n")}\n`);
}
copyFileSync(COPYRIGHT, projectPath("scripts/words/scowl/COPYRIGHT"));
