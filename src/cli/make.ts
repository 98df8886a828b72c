import { formatBoard } from "../engine/board/board.ts";

import { type MadeBoard, makeBoard } from "../engine/game/make/make-board.ts";
import { loadDictionary } from "../node/index.ts";
import { namesFile } from "./board-argument.ts";
import { readListFile } from "./dictionary-file.ts";
import { readInputFile } from "./files.ts";
import { print, tell } from "./output.ts";

interface MakeFlags {
  size?: number;
  seed?: string;
  lang?: string;
  column?: number;
  encoding?: string;
  json?: boolean;
}

export async function makeCommand(source: string, { size, seed, lang, json, ...flags }: MakeFlags): Promise<void> {
  const dictionary = await loadDictionary(lang);
  const file = (await namesFile(source)) ? await readInputFile(source) : { name: "WORDS", bytes: Buffer.from(source) };
  const { words, entries } = await readListFile(file, { ...flags, lang: dictionary.lang }, async () => dictionary);
  const { board, ...made } = makeBoard(entries ?? words, { size, seed, dictionary });
  print([json ? JSON.stringify({ ...board, board: formatBoard(board), ...made }) : formatBoard(board)]);
  if (json) return;
  if (made.missing.length > 0) tell(`warning: No room for ${made.missing.join(", ")}. ${adviceOn(made)}`);
  if (seed === undefined) tell(`note: --seed ${made.seed} gives this board again.`);
}

function adviceOn({ fitsOn }: Pick<MadeBoard, "fitsOn">): string {
  return fitsOn ? `--size ${fitsOn} holds them all.` : "Try fewer or shorter words.";
}
