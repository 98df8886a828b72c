// The Ding dictionary. A line is `Haus {n}; Heim {n} | Häuser {pl} :: house; home | houses`. GPL 2 or later.
import { readFileSync } from "node:fs";
import { locate } from "../../words/packages.ts";
import { byPlace, kept, type Link, type Source } from "./source.ts";

const PARTS: Readonly<Record<string, string>> = {
  ...{ m: "n", f: "n", n: "n", pl: "n", v: "v", vt: "v", vi: "v", vr: "v", adj: "a", adv: "r" },
  ...{ pron: "p", ppron: "p", prp: "e", conj: "c", interj: "i", num: "u" },
};

const UNUSUAL = /\[(obs\.|veraltet|vulg\.|slang|archaic|dated|rare|selten|alt|Schw\.|Sc\.|poet\.)\]/;

/** The somebodies and somethings around a verb. */
const PLACEHOLDERS = /(^to |\b(jdn|jdm|jds|jd|etw|sth|sb)\.('s|’s)?\/?)/g;

export const DING: Source = { name: "ding", from: "de", into: "en", families: ["gpl"], links };

function* links(): Generator<Link> {
  for (const line of lines()) {
    const [german = [], english = []] = line.split(" :: ").map((side) => side.split(" | "));
    for (const [at, cell] of german.entries()) {
      const kind = /\{(\w+)[,}]/.exec(cell)?.[1] ?? "";
      const part = PARTS[kind] ?? "";
      // What follows the first cell is mostly its forms and examples, and a usual sense has many.
      if (at > 0 && (!part || kind === "pl")) continue;
      const weight = at === 0 ? 0.35 + 0.2 * Math.log2(german.length) : 0.3;
      for (const [place, word] of wordsIn(cell).entries()) {
        for (const [rank, translation] of wordsIn(english[at] ?? "").entries()) {
          yield [word, translation, part, weight * byPlace(place * 0.6) * byPlace(rank)];
        }
      }
    }
  }
}

function wordsIn(cell: string): string[] {
  const words = cell.replace(/\(.*?\)|\{.*?\}|<.*?>| \/\S+\/(?=;|\s|$)/g, "").split(";");
  const plain = (word: string) => word.replace(/\[.*?\]/g, "").trim();
  return words.filter((word) => !UNUSUAL.test(word)).map((word) => plain(plain(word).replace(PLACEHOLDERS, "")));
}

/** Each noun's gender, `m`, `f` or `n`: that of most of its lines. */
export function germanGenders(): Map<string, string> {
  const count = () => {
    const genders = new Map<string, string>();
    for (const line of lines()) {
      for (const [, noun = "", gender] of line.matchAll(/(?:^|[;|] )(\p{Lu}\p{Ll}+) \{([mfn])\}/gu)) {
        genders.set(noun, (genders.get(noun) ?? "") + gender);
      }
    }
    const usual = (all: string) => [..."mfn"].sort((a, b) => all.split(b).length - all.split(a).length)[0] ?? "";
    return Array.from(genders, ([noun, all]) => [noun, usual(all)] as const);
  };
  return new Map(kept("ding-genders", count));
}

const lines = () =>
  readFileSync(locate("debian:trans-de-en/usr/share/trans/de-en"), "utf8").match(/^[^#].* :: .*/gm) ?? [];
