// The model-labelled samples of first translations.
import { SeededRandom } from "../../src/engine/game/random.ts";
import type { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { readRows, split } from "../words/files.ts";
import { grouped } from "./grouped.ts";
import { committedMeanings, everydayWords, findsOnBoards } from "./measure.ts";

const SAMPLE_SIZE = 100;

/** Every language once on each side, and none with a near relative. */
const DIRECTIONS = split(
  "en-cs fr-sv es-pl de-ro it-da nl-ru pt-nb pl-fr sv-it da-hr nb-es cs-ca ro-nl hr-de ca-en ru-pt",
);

/** Rows for samples.txt, yet to be labelled: translated everyday words, drawn evenly from those on 200 boards. */
export function drawSamples(dictionaries: ReadonlyMap<string, Dictionary>, seed: string): string[] {
  return DIRECTIONS.flatMap((direction) => {
    const [lang = "", reader = ""] = direction.split("-");
    const meanings = committedMeanings(lang, reader);
    const random = new SeededRandom(`${seed} ${direction}`);
    const words = everydayWords(findsOnBoards(lang, dictionaries.get(lang) as Dictionary, seed));
    const rows: string[] = [];
    while (rows.length < SAMPLE_SIZE && words.length > 0) {
      const [word = ""] = words.splice(random.below(words.length), 1);
      const translation = meanings.reading(word)?.translations[0];
      if (translation) rows.push(`${direction}|${word}|${translation}|`);
    }
    return rows;
  });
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
    const count = (wanted: string) => current.filter(([, , , label]) => label === wanted).length;
    const changed = rows.length - current.length;
    return { pair, right: count("right"), wrong: count("wrong"), noWord: count("no word"), changed };
  });
}
