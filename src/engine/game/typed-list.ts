// Reads a player's list as people type or paste it.
import { linesOf } from "../typed-text.ts";

/** A name or heading before a list, as in `Bob: quite` and `[12:03] Bob:`. In `quite: 5` there is none. */
const HEADING =
  /^[^\p{L}]{0,30}\p{L}[^:,;]{0,40}:(?:\s*$|\s(?=\s*(?:\d{1,3}[.)])?[^\p{L}\d]{0,8}\p{L})(?!.*:\s*\p{L}))/u;
/** `a)`, `(b)` and `iv)` anywhere, and `a.` at the start of a line. */
const NUMBERING = /(?:^|\s)\(?(?:[a-z]|[ivx]{2,4})\)|^\s*(?:[a-z]|[ivx]{2,4})\.\s/gi;
/** What points are called after a number, in the readers' languages. */
const UNIT = "(?:p|pts?|pkt|pnt|points?|punkte?|punt(?:en|os?|i)?|pontos?)";
/** A unit counts as one only after a word and its number: in `5 points` at a line's start, 5 may be the numbering. */
const POINTS_NOTE = new RegExp(String.raw`(\p{L}\p{M}*[^\p{L}\d]{1,8}\d{1,6}) ?${UNIT}(?![\p{L}\p{M}])`, "giu");
const COUNTS_UP = /^\s*1\s\D+2\s/;
const POINTS_ALONE = new RegExp(String.raw`^([-−+]?)\s?(\d{1,6})\s?${UNIT}?\.?$`, "i");

/** The words of a list, without its heading, numbering, bullets, quotes and the points noted beside them. */
export function splitWords(text: string): string[] {
  return linesOf(text)
    .map((line) => withoutUnits(line).replace(HEADING, "").replace(NUMBERING, " "))
    .flatMap((line) => line.split(/[\s,;.:/|()[\]=]+/))
    .flatMap((token) => token.match(/\p{L}(?:.*[\p{L}\p{M}])?/u) ?? []);
}

/** In `1 pager 2 point`, the numbers are the numbering and `point` is a word. */
function withoutUnits(line: string): string {
  return COUNTS_UP.test(line) ? line : line.replace(POINTS_NOTE, "$1");
}

/** The points, if a number such as `12` or `-3 pts` is all that the text holds. */
export function pointsAlone(text: string): number | undefined {
  const [, sign, digits] = linesOf(text).join(" ").trim().match(POINTS_ALONE) ?? [];
  return digits === undefined ? undefined : sign === "" || sign === "+" ? Number(digits) : 0 - Number(digits);
}
