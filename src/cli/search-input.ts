// From `[DICTIONARY] BOARD` to a board and a dictionary.
import type { Board } from "../engine/board/board.ts";
import { isPacked } from "../engine/lexicon/format.ts";
import type { SearchOptions } from "../engine/search/query.ts";
import { DEFAULT_LANG, findLanguage } from "../languages/index.ts";
import { loadDictionary } from "../node/index.ts";
import { BadInput } from "./bad-input.ts";
import { type BoardSource, findBoard, namesFile, readBoard } from "./board-argument.ts";
import { openPacked, packList, type ReadDictionary } from "./dictionary-file.ts";
import { type InputFile, readInputFile, STANDARD_INPUT } from "./files.ts";
import { tell } from "./output.ts";

export interface SearchInput extends ReadDictionary {
  readonly board: Board;
  readonly options: SearchOptions;
}

export interface SearchFlags extends SearchOptions {
  readonly column?: number;
  readonly encoding?: string;
}

const NO_COLUMNS = "--column needs a word list as DICTIONARY.";
const ORDER = "The dictionary comes first, then the board.";

export async function readSearchInput(args: readonly string[], options: SearchFlags): Promise<SearchInput> {
  const [first, second] = args;
  if (first === undefined) throw new BadInput("Give a board, such as oeet-spag-jnel-verc, or a file that holds one.");
  if (args.length > 2) throw new BadInput("Too many arguments. Put a board that has spaces in quotes.");
  return second === undefined ? withBuiltIn(first, options) : withFile(first, second, options);
}

async function withBuiltIn(boardArgument: string, given: SearchFlags): Promise<SearchInput> {
  if (given.column !== undefined) throw new BadInput(NO_COLUMNS);
  const lang = given.lang ?? DEFAULT_LANG;
  const dictionary = await loadDictionary(lang);
  const board = readBoard(await findBoard(boardArgument), { ...given, lang: findLanguage(lang)?.code });
  if (board instanceof BadInput) throw board;
  return { board, dictionary, options: { ...given, lang } };
}

async function withFile(path: string, boardArgument: string, options: SearchFlags): Promise<SearchInput> {
  if (path === STANDARD_INPUT && boardArgument === STANDARD_INPUT) {
    throw new BadInput("Standard input can hold the dictionary or the board, but not both.");
  }
  if (!(await namesFile(path)) && isSquare(readBoard(path))) {
    const advice = (await namesFile(boardArgument)) ? ORDER : "A word goes after --word, and a prefix after --prefix.";
    throw new BadInput(`There is no such file as “${path}”, which reads as a board. ${advice}`);
  }
  const file = await readInputFile(path);
  const packed = isPacked(file.bytes) ? openPacked(file, options.lang) : undefined;
  if (packed && options.column !== undefined) throw new BadInput(NO_COLUMNS);
  const source = await findBoard(boardArgument);
  const lang = findLanguage(options.lang ?? packed?.lang ?? "")?.code;
  // The board goes first, because a long list takes seconds to pack.
  const board = readBoard(source, { ...options, lang });
  const swapped = seemSwapped(file, source, board) ? ` ${file.name} reads as a board. ${ORDER}` : "";
  if (board instanceof BadInput) throw new BadInput(board.message + swapped);
  if (swapped) tell(`warning:${swapped}`);
  return { board, options, ...(packed ? { dictionary: packed } : await packList(file, options)) };
}

/** Any board is also a word list, and words of one length also make a board, so this can only be a suspicion. */
function seemSwapped(dictionary: InputFile, source: BoardSource, board: Board | BadInput): boolean {
  if (typeof source === "string" || isSquare(board)) return false;
  const other = readBoard(dictionary);
  return board instanceof BadInput ? !(other instanceof BadInput) && other.rows > 1 : isSquare(other);
}

function isSquare(board: Board | BadInput): boolean {
  return !(board instanceof BadInput) && board.rows === board.columns && board.rows >= 3;
}
