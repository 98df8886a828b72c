// The model-labelled samples of first translations.
import { SeededRandom } from "../../src/engine/game/random.ts";
import { readCommitted } from "../words/committed.ts";
import { readRows } from "../words/files.ts";
import { grouped } from "./grouped.ts";
import { committedMeanings, wordsOnBoards } from "./measure.ts";

const SAMPLE_SIZE = 100;

/** Rows for samples.txt, yet to be labelled: translated everyday words, drawn evenly from those on 200 boards. */
export function drawSample(lang: string, reader: string, seed: string): string[] {
  const meanings = committedMeanings(lang, reader);
  const random = new SeededRandom(`${seed} ${lang} ${reader}`);
  const words = wordsOnBoards(lang, readCommitted(lang), seed);
  const rows: string[] = [];
  while (rows.length < SAMPLE_SIZE && words.length > 0) {
    const [word = ""] = words.splice(random.below(words.length), 1);
    const translation = meanings.reading(word)?.translations[0];
    if (translation) rows.push(`${lang}-${reader}|${word}|${translation}|`);
  }
  return rows;
}

/** A label counts only while the tables still give the translation that it was given to. */
export function scoreSamples() {
  const byPair = grouped(readRows("data/sources/samples.txt"), ([pair = ""]) => pair);
  return Array.from(byPair, ([pair, rows]) => {
    const [lang = "", reader = ""] = pair.split("-");
    const meanings = committedMeanings(lang, reader);
    const current = rows.filter(
      ([, word = "", translation]) => meanings.reading(word)?.translations[0] === translation,
    );
    const right = current.filter(([, , , label]) => label === "right").length;
    return { pair, right, wrong: current.length - right, changed: rows.length - current.length };
  });
}
