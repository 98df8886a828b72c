import { CLDR_WORDS, CREDITS, SUBTITLES, WORDFREQ } from "../../src/languages/credits.ts";
import type { Credit, Language } from "../../src/languages/language.ts";
import { readText } from "./files.ts";
import { locate } from "./packages.ts";
import type { Recipe } from "./recipe.ts";

const SOURCE_DIRECTIONS = `Where to get the source: the recipe and the lists are in Boggle Buddy's npm package, and in its
repository, where "npm run words" derives the dictionary again. In the addresses above,
  debian:NAME is https://packages.debian.org/bookworm/NAME, or "apt-get source NAME",
  npm:NAME@VERSION is https://www.npmjs.com/package/NAME/v/VERSION, and
  conda:NAME is https://anaconda.org/conda-forge/NAME.`;

const describe = ({ name, authors, licence, url }: Credit) => `${name}, by ${authors}\nLicence: ${licence}\n${url}`;

/** The credits, the way to the sources and the licences that travel with a language's dictionary. */
export function noticeOf({ code, name }: Language, recipe: Recipe): string {
  const { sources, frequencies, usage = "", emoji, licence, notices } = recipe;
  const ranksWith = (address: string) => frequencies.includes(address) || usage.includes(address);
  const confirming = recipe.confirmation?.lists ?? [];
  const helpers = [ranksWith("zxcvbn") && SUBTITLES, ranksWith("wordfreq") && WORDFREQ, emoji && CLDR_WORDS];
  const paragraphs = [
    `The Boggle Buddy dictionary "${code}" (${name}) is offered under ${licence}. It is a changed form of`,
    ...CREDITS.filter(({ use, lang }) => use === "words" && lang === code).map(describe),
    `Its recipe, scripts/words/recipes/${code}.ts, and data/sources/words/${code}.txt list the changes. The words were read from`,
    sources.map(({ file }) => file).join("\n"),
    `They were chosen and ranked with ${frequencies}.`,
    ...confirming.map((list) => `Short words were checked against ${list}.`),
    SOURCE_DIRECTIONS,
    ...helpers.flatMap((credit) => (credit ? describe(credit) : [])),
    ...notices.map((address) => `===== ${address} =====\n\n${readNotice(address)}`),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

function readNotice(address: string): string {
  const [file = "", path] = address.split("#");
  const read = readText(locate(file));
  // SPDX gives a licence as JSON.
  const text: string = (file.endsWith(".json") ? JSON.parse(read).licenseText : read).trim();
  const notice = path ? text.split("\n\n").find((paragraph) => paragraph.startsWith(`Files: ${path}\n`)) : text;
  if (!notice) throw new Error(`${file} has no paragraph on ${path}.`);
  return notice;
}
