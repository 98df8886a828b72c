// A list that is no table: entries between line ends, commas and spaces.
import { excerpt } from "../../typed-text.ts";
import { shareOf } from "./columns.ts";
import { type Entries, isUsable } from "./entries.ts";
import { ENDING, type HeadWords, NOTE } from "./head-words.ts";
import { isTitle, mayHeadColumn, namesClues, namesColumn } from "./heading.ts";
import { plainCell } from "./markup.ts";

const WORD = /[^\s,;"“”„«»、]+/g;

/** The texts between a line's commas. An ending, as in "der Hund, -e", stays with its word. */
function itemsOf(line: string): string[] {
  const items: string[] = [];
  const noted = plainCell(line.replaceAll("\t", ";")).replace(NOTE, (note) => note.replace(/[,;]/g, ""));
  for (const item of noted.split(/[,;、]/).map(plainCell)) {
    if (item !== "") items.push(ENDING.test(item) && items.length > 0 ? `${items.pop()}, ${item}` : item);
  }
  return items;
}

/** Reads every entry. If the list could be read another way, it gives the columns to choose from. `sample` is its first lines. */
export function readFreeText(
  lines: readonly string[],
  sample: readonly string[],
  heads: HeadWords,
  entries: Entries,
): number {
  const isOneWord = (item: string) => heads.partsOf(item).length === 1;
  const [first = "", ...below] = sample.filter((line) => /\p{L}/u.test(line)).map((line) => line.trim());
  const isOneEntry = (line: string) =>
    itemsOf(line).length === 1 && heads.partsOf(line).length <= (below.length > 0 && heads.isIntroduced(line) ? 2 : 1);
  const isColumn = shareOf([first, ...below], isOneEntry) > 0.5;

  const mayBeWide =
    !heads.dictionary &&
    below.length > 0 &&
    shareOf([first, ...below], (line) => /\p{L}[\s,;]+\p{L}/u.test(line)) >= 0.6;

  const name = first.replace(/[",;]/g, "");
  const standsOut = /^\p{Lu}/u.test(name) && shareOf(below, (line) => !/^\P{L}*\p{Lu}/u.test(line)) > 0.8;
  const hasTitle = heads.lang !== undefined && name.includes(" ") && isTitle(name) && shareOf(below, isOneWord) > 0.5;
  const heading =
    hasTitle || (standsOut && (heads.lang ? namesColumn(name) && namesClues(name) : mayHeadColumn(name)))
      ? sample.findIndex((line) => line.trim() === first)
      : -1;
  let isDoubtful = heading < 0 && mayHeadColumn(name);
  if (heading >= 0) entries.note("headingSkipped", (texts) => texts.headingSkipped({ heading: excerpt(name) }));
  if (isDoubtful) entries.note("mayBeHeading", (texts) => texts.mayBeHeading({ word: name }));

  function addWords(text: string, line: number): void {
    const words = text.match(WORD) ?? [];
    const pairs = words.flatMap((word, at) => (at % 2 ? `${words[at - 1]} ${word}` : []));
    // "le chat le chien" is two entries, and "the and a to" four.
    const areEntries =
      words.length % 2 === 0 && pairs.every(isOneWord) && !words.some((word, at) => at % 2 && heads.isGrammar(word));
    for (const entry of areEntries ? pairs : words) entries.add(entry, line);
    if (!(isColumn || mayBeWide) || areEntries || words.filter(isUsable).length < 2) return;
    isDoubtful = true;
    entries.note("mayBeTable", (texts) => texts.mayBeTable({ line, text: excerpt(words.join(" ")) }));
  }

  function addItems(items: readonly string[], line: number): void {
    const isAmongWords = isColumn || (items.length > 1 && shareOf(items, isOneWord) >= 0.5);
    for (const item of items) {
      const isPhrase = !isOneWord(item) && !/\d/.test(item) && (isAmongWords || heads.isPhrase(item));
      if (isPhrase) entries.note("phraseJoined", (texts) => texts.phraseJoined({ line, text: excerpt(item) }));
      if (isPhrase || isOneWord(item)) entries.add(item, line);
      else addWords(item, line);
    }
  }

  for (const [index, text] of lines.entries()) {
    if (index === heading) continue;
    if (isUsable(text)) entries.add(text, index + 1);
    else if (heads.lang === undefined) addWords(text.replace(NOTE, " "), index + 1);
    else addItems(itemsOf(text), index + 1);
  }
  return isDoubtful ? (mayBeWide ? 2 : 1) : 0;
}
