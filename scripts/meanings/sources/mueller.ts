// Mueller's English-Russian dictionary. GPL 2 or later. An entry numbers its homographs _I, its parts of speech 1. and
// its senses 1), and labels start with an underscore.
import { dictdEntries } from "./dictd.ts";
import { byPlace, type Link, type Source } from "./source.ts";

const PARTS: Readonly<Record<string, string>> = {
  ...{ n: "n", v: "v", a: "a", adv: "r", pron: "p" },
  ...{ prep: "e", cj: "c", int: "i", num: "u" },
};

const UNUSUAL = /_(уст|редк|жарг|груб|диал|шотл|презр|пренебр|sl)\./;

const MAX_SENSES = 4;

export const MUELLER: Source = { name: "mueller", from: "en", into: "ru", families: ["gpl"], links };

function* links(): Generator<Link> {
  for (const entry of dictdEntries("debian:mueller7-dict/usr/share/dictd/mueller7")) {
    const [word = ""] = entry.split("\n", 1);
    const [, ...pieces] = entry.replace(/\s+/g, " ").split(/ _(n|v|a|adv|pron|prep|cj|int|num)\.(?= )/);
    for (let at = 0; at < pieces.length; at += 2) {
      const part = PARTS[pieces[at] ?? ""] ?? "";
      for (const [sensePlace, sense] of sensesIn(pieces[at + 1] ?? "").entries()) {
        for (const [place, translation] of sense.entries()) {
          yield [word, translation, part, (0.8 * byPlace(1.3 * sensePlace + 0.7 * place)) / (1 + 0.1 * at)];
        }
      }
    }
  }
}

/** Each sense's translations, which end where its first English example starts. */
function sensesIn(text: string): string[][] {
  const senses = text.replace(/\([^()]*\)|\[.*?\]/g, "").split(/ \d+\)/);
  return senses
    .filter((sense) => !UNUSUAL.test(sense))
    .map((sense) => sense.replace(/_\S+/g, "").replace(/[a-zA-Z\d].*/, ""))
    .map((sense) => sense.split(/[,;]/).flatMap((translation) => translation.trim() || []))
    .filter(({ length }) => length > 0)
    .slice(0, MAX_SENSES);
}
