// The model-labelled samples of first translations.
import { readRows } from "../words/files.ts";
import { grouped } from "./grouped.ts";
import { committedMeanings } from "./measure.ts";

/** A label counts only while the tables still give the translation that it was given to. */
export function scoreSamples() {
  const byPair = grouped(readRows("scripts/meanings/samples.txt"), ([pair = ""]) => pair);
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
