import { existsSync } from "node:fs";
import { Failure } from "../failure.ts";
import { projectPath } from "./files.ts";
import type { Recipe } from "./recipe.ts";

export async function recipeOf(code: string): Promise<Recipe> {
  const file = `scripts/words/recipes/${code}.ts`;
  if (!existsSync(projectPath(file))) throw new Failure(`The language “${code}” needs a recipe, in ${file}.`);
  return (await import(`./recipes/${code}.ts`)).recipe;
}
