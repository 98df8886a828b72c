// Reads a player's list as people type or paste it.
import { linesOf } from "../typed-text.ts";

/** A name or heading before a list, as in `Bob: quite` and `[12:03] Bob:`. In `quite: 5` there is none. */
const HEADING =
  /^[^\p{L}]{0,30}\p{L}[^:,;]{0,40}:(?:\s*$|\s(?=\s*(?:\d{1,3}[.)])?[^\p{L}\d]{0,8}\p{L})(?!.*:\s*\p{L}))/u;
/** `a)`, `(b)` and `iv)` anywhere, and `a.` at the start of a line. */
const NUMBERING = /(?:^|\s)\(?(?:[a-z]|[ivx]{2,4})\)|^\s*(?:[a-z]|[ivx]{2,4})\.\s/gi;
/** What points are called after a number, in the readers' languages and with their plurals. */
const UNITS = [
  "p|pts?|pkt|pnt|ptos?|pct|b|б",
  "points?|punkte?|punt(?:en|os?|i|s)?|pontos?|punkt(?:y|ów|ow)|poäng|poang|poeng|puncte?",
  "bod(?:y|ů|u|a|ova)?|poena?|очк(?:о|а|ов)|балл(?:а|ов)?",
];
/** What a sum is called before its number, likewise. */
const TOTALS = [
  "total(?:e|t|en)?|totaal|sum(?:a|ma|me)?|somma|somme|soma|som|score|scor|gesamt|insgesamt|punteggio|puntuación",
  "puntuació|pontuação|razem|łącznie|wynik|i alt|til sammen|celkem|součet|ukupno|zbroj|итого|всего|сумма|сч[её]т",
];

/** A pattern with those names in place of UNIT and TOTAL. Its calls are marked, so that a bundler can drop them. */
const named = ({ source, flags }: RegExp) =>
  new RegExp(
    source.replace(/UNIT|TOTAL/g, (name) => `(?:${(name === "UNIT" ? UNITS : TOTALS).join("|")})`),
    flags,
  );

/** A unit counts as one only after a word and its number: in `5 points` at a line's start, 5 may be the numbering. */
const POINTS_NOTE = /* @__PURE__ */ named(/(\p{L}\p{M}*[^\p{L}\d]{1,8}\d{1,6}) ?UNIT(?![\p{L}\p{M}])/giu);
const COUNTS_UP = /^\s*1\s\D+2\s/;
/** `12`, `-3 pts`, `20 de puncte`, `Total: 12` and `Punkte = 12`. */
const POINTS_ALONE = /* @__PURE__ */ named(
  /^(?:(?:TOTAL(?: (?:de |des )?UNIT)?|UNIT(?=\s?[:=]))\s?[:=]?\s?|=\s?)?([-−–+]?)\s?(\d{1,6})\s?(?:(?:de )?UNIT)?[.!]?$/iu,
);

/** The words of a list, without its heading, numbering, bullets, quotes, the points noted beside them and their sum. */
export function splitWords(text: string): string[] {
  return withoutSum(linesOf(text).filter((line) => line.trim() !== ""))
    .map((line) => withoutUnits(line).replace(HEADING, "").replace(NUMBERING, " "))
    .flatMap((line) => line.split(/[\s,;.:/|()[\]=]+/))
    .flatMap((token) => token.match(/\p{L}(?:.*[\p{L}\p{M}])?/u) ?? []);
}

/**
 * A last line such as `Total: 12` holds no word. But where the lines above have numbers that do not add up to its own,
 * it is one more like them: the word `total` with its points, or `2 point` below `1 pager`.
 */
function withoutSum(lines: string[]): string[] {
  const sum = pointsAlone(lines.at(-1) ?? "");
  if (sum === undefined || lines.length < 2) return lines;
  const above = lines.slice(0, -1);
  const noted = above.flatMap((line) => line.match(/\p{L}[^\p{L}\d]{1,8}(\d{1,6})\D*$/u)?.slice(1) ?? []).map(Number);
  const isNumbered = /^\s*\d/.test(lines.at(-1) ?? "") && Number.parseInt(above.at(-1) ?? "", 10) === sum - 1;
  const isNoted = noted.length === above.length && noted.reduce((all, each) => all + each) !== sum;
  return isNumbered || isNoted ? lines : above;
}

/** In `1 pager 2 point`, the numbers are the numbering and `point` is a word. */
function withoutUnits(line: string): string {
  return COUNTS_UP.test(line) ? line : line.replace(POINTS_NOTE, "$1");
}

/** The points, if a number such as `12`, `-3 pts` or `Total: 12` is all that the text holds. */
export function pointsAlone(text: string): number | undefined {
  const [, sign, digits] = linesOf(text).join(" ").trim().replace(/\s+/g, " ").match(POINTS_ALONE) ?? [];
  return digits === undefined ? undefined : sign === "" || sign === "+" ? Number(digits) : 0 - Number(digits);
}
