// The parts of a text that may be a board: under a title, between a message's lines, or inside a sentence.
import { withQuJoined } from "./readings.ts";
import { isFilled, QUOTES, ROW_BREAK } from "./scan.ts";

/** A part of the text that may be the board, with the lines or words next to it. */
export interface Passage {
  readonly lines: readonly string[];
  readonly above: readonly string[];
  readonly below: readonly string[];
  /** It starts or ends within a line. */
  readonly isInline?: boolean;
}

const MOST_TITLE_LINES = 3;
/** "How are you" is a board of 3×3, so words in a sentence must make a larger one. */
const FEWEST_WORDS_INLINE = 4;

export const WORD = /\p{L}{3}/u;
const RUN = /[\p{L}\p{M}_#.*?[\]]+/gu;
const NOT_ON_A_BOARD = /[^\p{L}\p{M}\d\s_#.*?…[\](),;:|/\\+=×■□⬛⬜\u2010-\u2015\u2500-\u257f-]|\d[-:/.]\d|\p{L} ?=/u;

export const tidy = (line: string) =>
  line
    .replace(QUOTES, "")
    .replace(/[\s,;]+/g, " ")
    .trim();
export const hasText = (line: string) => isFilled(tidy(line));
export const widthOf = (line: string) => withQuJoined(tidy(line).replace(/[ |-]/g, "")).length;

export function underTitles(lines: readonly string[]): Passage[] {
  const passages: Passage[] = [];
  const titles: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (!hasText(line)) continue;
    if (!WORD.test(line) || titles.push(line) > MOST_TITLE_LINES) break;
    passages.push({ lines: lines.slice(index + 1), above: [...titles], below: [] });
  }
  return passages;
}

function isProse(line: string): boolean {
  const text = tidy(line);
  return (
    NOT_ON_A_BOARD.test(text) || (WORD.test(text) && text.match(RUN)!.filter((run) => /\p{L}/u.test(run)).length > 1)
  );
}

/** Each stretch of lines that could be rows, without lone words at its ends, such as "Hi" and "Thanks". */
export function betweenProse(lines: readonly string[]): Passage[] {
  const written = [...lines.keys()].filter((index) => hasText(lines[index]!));
  const stretches: number[][] = [[]];
  for (const [place, index] of written.entries()) {
    if (isProse(lines[index]!)) stretches.push([]);
    else stretches.at(-1)!.push(place);
  }
  const lineAt = (place: number) => lines[written[place] ?? -1] ?? "";
  return stretches.flatMap((places) => {
    const middle = lineAt(places[places.length >> 1] ?? -1);
    const isLoneWord = (line: string) => /^\p{L}{2,}[\d .:?]*$/u.test(tidy(line)) && !line.startsWith(" ");
    const isRow = (line: string) =>
      !isLoneWord(line) || (widthOf(line) === widthOf(middle) && !differsInStyle(line, middle));
    const [first, last] = [
      places.find((place) => isRow(lineAt(place))),
      places.findLast((place) => isRow(lineAt(place))),
    ];
    if (first === undefined || last === undefined) return [];
    const near = (place: number) => [lineAt(place)].filter(hasText);
    const rows = lines.slice(written[first], written[last]! + 1);
    const passage = { lines: rows, above: near(first - 1), below: near(last + 1) };
    // The first row may share its line with a sentence: "Try this: OEET".
    const [sentence = "", row] = lineAt(first - 1).split(/: (?=[^:]+$)/, 2);
    return row ? [passage, { ...passage, lines: [row, ...rows], above: [sentence], isInline: true }] : passage;
  });
}

/** What follows a colon, one word with breaks or in capitals, and several words of one length. */
export function inSentences(lines: readonly string[]): Passage[] {
  const sentences = lines.filter(hasText);
  return sentences.flatMap((sentence, index) => {
    if (!isProse(sentence)) return [];
    const words = sentence.replace(QUOTES, "").trim().split(/\s+/);
    const passage = (from: number, to: number): Passage => ({
      lines: [words.slice(from, to).map(bare).join(" ")],
      above:
        from > 0
          ? [words.slice(Math.max(0, from - 8), from).join(" ")]
          : sentences.slice(Math.max(0, index - 1), index),
      below: to < words.length ? [words.slice(to, to + 8).join(" ")] : sentences.slice(index + 1, index + 2),
      isInline: true,
    });
    const afterColon = words.findLastIndex((word) => word.endsWith(":")) + 1;
    const isBoardLike = (word: string) => ROW_BREAK.test(word) || /\p{Lu}{10}/u.test(word);
    return [
      ...(afterColon > 0 ? [passage(afterColon, words.length)] : []),
      ...words.flatMap((word, at) => (isBoardLike(word) ? passage(at, at + 1) : [])),
      ...evenStretches(words).map(([from, to]) => passage(from, to)),
    ];
  });
}

/** Without the punctuation of its sentence. */
const bare = (word: string) => word.replace(/^[(<]|[.,;!?)>]{1,3}$/g, "");

/** Where words of one length follow each other. */
function evenStretches(words: readonly string[]): [from: number, to: number][] {
  const widths = words.map((word) => withQuJoined(bare(word)).length);
  const starts = [...widths.keys()].filter((at) => widths[at] !== widths[at - 1]);
  return starts
    .map((from, at): [number, number] => [from, starts[at + 1] ?? words.length])
    .filter(
      ([from, to]) => to - from >= FEWEST_WORDS_INLINE && (to - from) * widths[from]! >= FEWEST_WORDS_INLINE ** 2,
    );
}

/** A word beside rows whose tiles are split, or small letters beside rows in capitals. */
export function differsInStyle(line: string, rows: string): boolean {
  return (WORD.test(line) && !WORD.test(rows)) || (/\p{Ll}{3}/u.test(line) && !/\p{Ll}{2}/u.test(rows));
}
