import { CLDR_WORDS, CREDITS, SUBTITLES, WORDFREQ } from "../../src/languages/credits.ts";
import type { Credit, Language } from "../../src/languages/language.ts";
import { readText } from "./files.ts";
import { locate } from "./packages.ts";
import type { Recipe } from "./recipe.ts";

const describe = ({ name, authors, licence, url }: Credit) => `${name}, by ${authors}\nLicence: ${licence}\n${url}`;

/** The credits, the way to the sources and the licences that travel with a language's dictionary. */
export function noticeOf({ code, name }: Language, recipe: Recipe): string {
  const { sources, frequencies, usage = "", emoji, licence, notices } = recipe;
  const ranksWith = (address: string) => frequencies.includes(address) || usage.includes(address);
  const helpers = [ranksWith("zxcvbn") && SUBTITLES, ranksWith("wordfreq") && WORDFREQ, emoji && CLDR_WORDS];
  const paragraphs = [
    `The Boggle Buddy dictionary "${code}" (${name}) is offered under ${licence}. It is a changed form of`,
    ...CREDITS.filter(({ use, lang }) => use === "words" && lang === code).map(describe),
    `Its recipe, scripts/words/recipes/${code}.ts, lists the changes. The words were read from`,
    sources.map(({ file }) => file).join("\n"),
    `They were chosen and ranked with ${frequencies}.`,
    ...helpers.flatMap((credit) => (credit ? describe(credit) : [])),
    ...notices.map((address) => `===== ${address} =====\n\n${readNotice(address)}`),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

function readNotice(address: string): string {
  const [file = "", path] = address.split("#");
  const text = readText(locate(file)).trim();
  const notice = path ? text.split("\n\n").find((paragraph) => paragraph.startsWith(`Files: ${path}\n`)) : text;
  if (!notice) throw new Error(`${file} has no paragraph on ${path}.`);
  return notice;
}
