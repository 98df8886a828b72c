import { readCanonical } from "../engine/board/canonical.ts";
import { writtenGoal } from "../engine/game/goal.ts";
import { readOwnClues } from "../engine/game/read-clues.ts";
import { CLUE_KINDS } from "../engine/game/solo/game.ts";
import { MAX_HTTP_CELLS } from "../engine/limits.ts";
import { type FoldRule, fold } from "../languages/fold.ts";
import { type Invitation, USUAL_RULES } from "./invitation.ts";
import type { PackBoard } from "./pack.ts";

interface Languages {
  isListed(lang: string): boolean;
  languageOf(lang: string): FoldRule | undefined;
}

const PACK_FIELDS = ["board", "lang", "goal", "clues", "clue", "written", "key", "size"];

/** The boards of an address that `packAddress` wrote, or the one board of any link to a game. */
export async function readPack(
  { search, hash }: { search: string; hash: string },
  languages: Languages,
): Promise<PackBoard[]> {
  const queries = [search, ...(hash.startsWith("#board=") ? hash.slice(1).split(/&(?=board=)/) : [])];
  const boards: PackBoard[] = [];
  for (const fields of search ? queries.map((query) => new URLSearchParams(query)) : []) {
    const [first] = boards;
    if (first) fields.set("lang", first.lang);
    const link =
      asWeWroteIt(fields, languages) ??
      (await import("./read-invitation.ts")).readInvitation(`${fields}`, languages.isListed);
    if (!link?.board) break;
    const { board, goal, ownClues } = link;
    const written = readOwnClues(fields.get("goal") ?? "", fields.getAll("written"));
    boards.push({ ...(first ?? link), board, goal, ownClues, written });
  }
  return boards;
}

/** Our own addresses need neither the parser of every notation nor the dice, which are most of a link reader's weight. */
function asWeWroteIt(fields: URLSearchParams, { isListed, languageOf }: Languages): Invitation | undefined {
  const [lang, goal] = [fields.get("lang") ?? "en", fields.get("goal") ?? ""];
  const clues = CLUE_KINDS.find((kind) => kind === fields.get("clues"));
  const board = readCanonical(fields.get("board") ?? "");
  const isPlain =
    isListed(lang) && [...fields.keys()].every((name) => PACK_FIELDS.includes(name)) && (clues || !fields.has("clues"));
  if (!isPlain || !board || board.tiles.length > MAX_HTTP_CELLS) return undefined;
  if (board.tiles.some((tile) => fold(tile, languageOf(lang)) !== tile)) return undefined;
  return {
    board,
    lang,
    options: USUAL_RULES,
    goal: writtenGoal(goal),
    clues,
    ownClues: readOwnClues(goal, fields.getAll("clue")),
  };
}
