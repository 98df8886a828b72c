import { fold } from "../../src/languages/fold.ts";
import { requireLanguage } from "../../src/languages/index.ts";
import { Dictionary } from "../../src/lexicon/dictionary.ts";
import type { Entry } from "../../src/lexicon/pack-words.ts";
import { split } from "./files.ts";
import { recipeOf } from "./recipes.ts";
import { readWords } from "./sources.ts";

export async function buildDictionary(code: string): Promise<Dictionary> {
  return Dictionary.fromWords(entriesOf(code), { lang: code });
}

function* entriesOf(code: string): Generator<Entry> {
  const language = requireLanguage(code);
  const recipe = recipeOf(code);
  const frequent = new Set(readWords(recipe.frequencies).slice(0, 20_000));
  const shape = recipe.capitalisedNouns ? /^.\p{Ll}+$/u : /^\p{Ll}{2,}$/u;
  for (const { file, everyday = "frequent" } of recipe.sources) {
    for (const word of readWords(file)) {
      if (word.length > 25 || !shape.test(word) || /[^a-zñ]/.test(fold(word, language))) continue;
      yield { word, common: everyday === "all" || (everyday !== "none" && frequent.has(word.toLowerCase())) };
    }
  }
  for (const word of split(recipe.add)) yield { word, common: frequent.has(word) };
}
