import { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import type { Entry } from "../../src/engine/lexicon/pack-words.ts";
import { fold } from "../../src/languages/fold.ts";
import { requireLanguage } from "../../src/languages/index.ts";
import type { Language } from "../../src/languages/language.ts";
import { candidatesOf } from "./candidates.ts";
import { split } from "./files.ts";
import { FrequentWords } from "./frequency.ts";
import { matcher } from "./patterns.ts";
import type { Recipe, Source } from "./recipe.ts";
import { recipeOf } from "./recipes.ts";

const ROMAN_NUMERAL = /^m*(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;

export async function buildDictionary(code: string): Promise<Dictionary> {
  return Dictionary.fromWords(entriesOf(requireLanguage(code), recipeOf(code)), { lang: code });
}

/** Every spelling in a language, with its flags. */
export function* entriesOf(language: Language, recipe: Recipe): Generator<Entry> {
  const isBlocked = matcher(fold(split(recipe.block).join(" "), language));
  const isAllowed = matcher(recipe.allow);
  const isRare = matcher(recipe.rare);
  const blocked: Spelling[] = [];
  const allowed = new Set<string>();

  for (const spelling of spellingsOf(language, recipe)) {
    const { word, tiles, everyday } = spelling;
    if (isBlocked(tiles)) {
      if (!isAllowed(word) && !isAllowed(word.toLowerCase())) {
        blocked.push(spelling);
        continue;
      }
      allowed.add(tiles);
    }
    yield { word, common: everyday && !isRare(word) };
  }
  // Where a harmless spelling has the same tiles, the word stays valid and in view, and the rude spelling goes.
  for (const { word, tiles } of blocked) if (!allowed.has(tiles)) yield { word, offensive: true };
}

interface Spelling {
  readonly word: string;
  readonly tiles: string;
  readonly everyday: boolean;
}

function* spellingsOf(language: Language, recipe: Recipe): Generator<Spelling> {
  const frequent = new FrequentWords(recipe.frequencies);
  const isEveryday = (word: string, rule: Source["everyday"] = "frequent") =>
    rule === "all" || ((rule === "frequent" || (rule === "long" && word.length > 3)) && frequent.has(word));
  const onTiles = new RegExp(`^[${language.alphabet}]+$`, "u");
  const vowel = new RegExp(`[${recipe.vowels ?? "aeiouy"}]|[^a-z]`, "u");
  const isRemoved = matcher(recipe.remove);

  for (const source of recipe.sources) {
    for (const word of candidatesOf(source, recipe, frequent)) {
      // A letter alone is no word, even where it takes two tiles (œ, ä).
      if (word.length === 1) continue;
      if (word.length > (recipe.maxLetters ?? Infinity) && !frequent.hasStemOf(word)) continue;
      const tiles = fold(word, language);
      if (!onTiles.test(tiles) || !vowel.test(tiles) || ROMAN_NUMERAL.test(word) || isRemoved(word)) continue;
      yield { word, tiles, everyday: isEveryday(word, source.everyday) };
    }
  }
  for (const word of split(recipe.add)) {
    // The frequency lists have no words of one letter.
    yield { word, tiles: fold(word, language), everyday: word.length === 1 || isEveryday(word) };
  }
}
