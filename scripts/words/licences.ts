import { FREQUENCIES } from "../../src/languages/credits.ts";
import { requireLanguage } from "../../src/languages/index.ts";
import type { Credit } from "../../src/languages/language.ts";
import { readText } from "./files.ts";
import { recipeOf } from "./recipes.ts";

const describe = ({ name, authors, licence, url }: Credit) => `${name}, by ${authors}\nLicence: ${licence}\n${url}`;

/** The credit, the way to the source and the licences that travel with a language's packed dictionary. */
export function licenceText(code: string): string {
  const { name, credit } = requireLanguage(code);
  const { sources, frequencies, licences } = recipeOf(code);
  const summary = [
    `The Boggle Buddy dictionary "${code}" (${name}) is a changed form of`,
    describe(credit),
    `It was built from ${sources.map(({ file }) => file).join(", ")}\nby the recipe in scripts/words/recipes/${code}.ts, which lists the changes.`,
    `Its everyday words were chosen with ${frequencies}.`,
    ...(frequencies.includes("@zxcvbn-ts") ? [describe(FREQUENCIES)] : []),
  ];
  return withFiles(summary, licences);
}

function withFiles(summary: readonly string[], files: readonly string[]): string {
  const texts = files.map((file) => `===== ${file} =====\n\n${readText(file).trim()}`);
  return `${[...summary, ...texts].join("\n\n")}\n`;
}
