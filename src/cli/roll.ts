import { formatBoard } from "../engine/board/board.ts";
import { casualRoll } from "../engine/game/casual-roll.ts";
import { roll } from "../engine/game/dice.ts";
import { loadDictionary } from "../node/index.ts";
import { print, tell } from "./output.ts";

interface RollFlags {
  size?: number;
  seed?: string;
  lang?: string;
  json?: boolean;
}

export async function rollCommand({ size, seed, lang, json }: RollFlags): Promise<void> {
  const dictionary = await loadDictionary(lang);
  const rolled = seed ? { board: roll({ size, seed, lang: dictionary.lang }), seed } : casualRoll(dictionary, { size });
  const board = formatBoard(rolled.board);
  print([json ? JSON.stringify({ board, seed: rolled.seed }) : board]);
  if (!seed && !json) tell(`note: --seed ${rolled.seed} gives this board again.`);
}
