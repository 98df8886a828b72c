import { existsSync } from "node:fs";
import { Failure } from "../failure.ts";
import { projectPath, readText } from "./files.ts";
import { LIST_NAMES, type Recipe, type WrittenLists } from "./recipe.ts";

/** A language's recipe, with the lists that were written for it. */
export async function recipeOf(code: string): Promise<Recipe> {
  const file = `scripts/words/recipes/${code}.ts`;
  if (!existsSync(projectPath(file))) throw new Failure(`The language “${code}” needs a recipe, in ${file}.`);
  return { ...(await import(`./recipes/${code}.ts`)).recipe, ...readLists(`data/sources/words/${code}.txt`) };
}

/** Each list follows its name in brackets, such as `[block]`. A line that starts with `#` is a comment. */
export function readLists(file: string): WrittenLists {
  if (!existsSync(projectPath(file))) return {};
  const sections = readText(file)
    .replace(/^#.*/gm, "")
    .matchAll(/^\[(.*)\]$([^[]*)/gm);
  return Object.fromEntries(
    Array.from(sections, ([, name, list]) => {
      if (LIST_NAMES.some((known) => known === name)) return [name, list];
      throw new Failure(`${file} has a list named “${name}”. Choose one of: ${LIST_NAMES.join(", ")}.`);
    }),
  );
}
