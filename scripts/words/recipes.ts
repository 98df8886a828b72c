import { LANGUAGES, requireLanguage } from "../../src/languages/index.ts";
import type { Recipe } from "./recipe.ts";

const RECIPES: Recipe[] = await Promise.all(
  LANGUAGES.map(async ({ code }) => (await import(`./recipes/${code}.ts`)).recipe),
);

export function recipeOf(code: string): Recipe {
  const recipe = RECIPES[LANGUAGES.indexOf(requireLanguage(code))];
  if (!recipe) throw new Error(`scripts/words/recipes/${code}.ts exports no recipe.`);
  return recipe;
}
