import { Command } from "commander";
import { SIZES } from "../../src/engine/game/sizes.ts";
import { findLanguage, LANGUAGES } from "../../src/languages/index.ts";
import type { Language } from "../../src/languages/language.ts";
import { Failure } from "../failure.ts";
import { readCommitted } from "./committed.ts";
import { derive } from "./derive.ts";
import { deriveDice } from "./dice.ts";
import { showProgress } from "./progress.ts";
import { report } from "./report.ts";
import { sampleOf } from "./sample.ts";

function languageOf(code: string): Language {
  const language = findLanguage(code);
  if (!language) throw new Failure(`There is no language “${code}”: src/languages/data/${code}.ts does not exist.`);
  return language;
}

const chosen = (codes: readonly string[]) => (codes.length > 0 ? codes.map(languageOf) : LANGUAGES);

const program = new Command("npm run words --");

program
  .command("derive [lang...]", { isDefault: true })
  .description("write data/words from the recipes; this fetches their sources")
  .action(async (codes: string[]) => {
    for (const language of chosen(codes)) await showProgress(language.code, () => derive(language));
  });

program
  .command("report [lang...]")
  .description("measure the dictionaries; this fetches Tanglet's lists")
  .option("--misses", "also list the frequent words and Tanglet's finds that each lacks")
  .action((codes: string[], options) =>
    report(
      chosen(codes).map(({ code }) => code),
      options,
    ),
  );

program
  .command("sample <seed> [lang...]")
  .description("draw finds and hinted words from rolled boards, to label")
  .action((seed: string, codes: string[]) => {
    for (const { code } of chosen(codes)) {
      for (const [kind, words] of Object.entries(sampleOf(code, seed)))
        console.log(`${code} ${kind}: ${words.join(" ")}`);
    }
  });

program
  .command("dice <lang>")
  .description("propose dice from the letters of the everyday words")
  .action((code: string) => {
    const dictionary = readCommitted(languageOf(code).code);
    const words = [...dictionary].filter(
      (word) => word.length >= 3 && word.length <= 6 && dictionary.lookup(word)?.common,
    );
    for (const size of SIZES) console.log(`${size}: "${deriveDice(words, size * size).join(" ")}",`);
  });

await program.parseAsync();
