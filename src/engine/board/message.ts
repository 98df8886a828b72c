// Finds a board among other words: under a title, between a message's lines, or inside a sentence.
import { Refusal } from "../../refusal.ts";
import { excerpt } from "../typed-text.ts";
import type { Board } from "./board.ts";
import { isSquare, type Reading, readLines } from "./read-lines.ts";
import { withQuJoined } from "./readings.ts";
import { isFilled, QUOTES, ROW_BREAK } from "./scan.ts";

/** A part of the text that may be the board, with the lines or words next to it. */
interface Passage {
  readonly lines: readonly string[];
  readonly above: readonly string[];
  readonly below: readonly string[];
  /** It is only part of a line. */
  readonly isInline?: boolean;
}

const MOST_TITLE_LINES = 3;
/** Below this many cells, too much text happens to look like a board. */
const FEWEST_CELLS = 9;
/** "How are you" is a board of 3×3, so words in a sentence must make a larger one. */
const FEWEST_WORDS_INLINE = 4;

const WORD = /\p{L}{3}/u;
const RUN = /[\p{L}\p{M}_#.*?[\]]+/gu;
const NOT_ON_A_BOARD = /[^\p{L}\p{M}\d\s_#.*?…[\](),;:|/\\+=×■□⬛⬜\u2010-\u2015\u2500-\u257f-]|\d[-:/.]\d/u;

const tidy = (line: string) =>
  line
    .replace(QUOTES, "")
    .replace(/[\s,;]+/g, " ")
    .trim();
const hasText = (line: string) => isFilled(tidy(line));
const widthOf = (line: string) => withQuJoined(tidy(line).replace(/[ |]/g, "")).length;
const sizeOf = ({ lines }: Passage) => lines.join("").replace(/[^\p{L}_#*]/gu, "").length;

/**
 * The largest board that the text holds besides words that are plainly no rows, or why its likeliest part is none.
 * `whole` is how the whole text reads.
 */
export function boardInMessage(lines: readonly string[], whole: Board | Refusal, reading: Reading): Board | Refusal {
  const paragraphs = betweenProse(lines);
  const passages = [...underTitles(lines), ...paragraphs, ...(whole instanceof Refusal ? inSentences(lines) : [])];
  const found = passages
    .filter(
      (passage) => passage.lines.join("").length >= FEWEST_CELLS && [...passage.above, ...passage.below].length > 0,
    )
    .map((passage) => ({ passage, board: readLines(passage.lines, reading) }));

  const boards = found.flatMap(({ passage, board }) =>
    board instanceof Refusal || !standsApart(passage, board, whole) ? [] : [withNote(board, passage)],
  );
  const [best, ...others] = boards.sort((a, b) => b.tiles.length - a.tiles.length);
  const mistyped = found.find(
    ({ passage, board }) =>
      board instanceof Refusal && paragraphs.includes(passage) && isMistypedBoard(passage, best?.tiles.length ?? 0),
  );
  if (mistyped && whole instanceof Refusal) return mistyped.board;
  if (!best) return whole;
  const hasRival = others.some(({ tiles }) => tiles.length === best.tiles.length && `${tiles}` !== `${best.tiles}`);
  return hasRival ? new Refusal("bad-board", (texts) => texts.severalBoards) : best;
}

function withNote(board: Board, { above, below }: Passage): Board {
  return { ...board, skippedTitle: excerpt(tidy(above[0] ?? below[0]!)) };
}

function isMistypedBoard(passage: Passage, cellsOfBest: number): boolean {
  const { lines, above, below } = passage;
  const isAmongSentences = [...above.slice(-1), ...below.slice(0, 1)].every(
    (line) => WORD.test(line) && widthOf(line) > 6,
  );
  return isAmongSentences && lines.filter(hasText).length > 2 && sizeOf(passage) > cellsOfBest + 2;
}

function underTitles(lines: readonly string[]): Passage[] {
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
function betweenProse(lines: readonly string[]): Passage[] {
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
    return { lines: lines.slice(written[first], written[last]! + 1), above: near(first - 1), below: near(last + 1) };
  });
}

/** What follows a colon, one word with breaks or in capitals, and several words of one length. */
function inSentences(lines: readonly string[]): Passage[] {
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

/** Whether what lies around the passage is plainly no mistyped part of its board. */
function standsApart({ lines, above, below, isInline }: Passage, board: Board, whole: Board | Refusal): boolean {
  if (board.tiles.length < FEWEST_CELLS) return false;
  if (isInline) return isSquare(board) && [...above, ...below].every((text) => !/^(?:\S{1,2} ){3}/.test(text));
  const rows = lines.join("\n");
  const isOtherText = (line: string, isTitle: boolean) =>
    (isSquare(board) && differsInStyle(line, rows)) ||
    (whole instanceof Refusal && !mayBeRow(tidy(line), board, isTitle));
  return above.every((line) => isOtherText(line, true)) && below.every((line) => isOtherText(line, false));
}

/** A word beside rows whose tiles are split, or small letters beside rows in capitals. */
function differsInStyle(line: string, rows: string): boolean {
  return (WORD.test(line) && !WORD.test(rows)) || (/\p{Ll}{3}/u.test(line) && !/\p{Ll}{2}/u.test(rows));
}

/** A mistyped row is about as wide as the board. Beside a square, it is likelier to be something else. */
function mayBeRow(text: string, board: Board, isTitle: boolean): boolean {
  if (!WORD.test(text) && /\p{L} \S|\S \p{L}/u.test(text)) return true;
  if ((isTitle || isSquare(board)) && WORD.test(text) && /\p{L}{2} \S{2}|\p{L}{3} /u.test(text)) return false;
  const width = isTitle ? text.length : widthOf(text);
  return /\p{L}/u.test(text) && Math.abs(width - board.columns) <= (isSquare(board) ? Number(!isTitle) : 2);
}
