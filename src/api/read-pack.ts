import { readOwnClues } from "../engine/game/read-clues.ts";
import type { PackBoard } from "./pack.ts";
import { readInvitation } from "./read-invitation.ts";

/** The boards of an address that `packAddress` wrote, or the one board of any link to a game. */
export function readPack(
  { search, hash }: { search: string; hash: string },
  isListed: (lang: string) => boolean,
): PackBoard[] {
  const first = readInvitation(search, isListed);
  if (!first?.board) return [];
  const later = hash.startsWith("#board=") ? hash.slice(1).split(/&(?=board=)/) : [];
  return [search, ...later].flatMap((query) => {
    const fields = new URLSearchParams(query);
    fields.set("lang", first.lang);
    const { board, goal, ownClues } = readInvitation(`${fields}`, isListed) ?? {};
    const written = readOwnClues(fields.get("goal") ?? "", fields.getAll("written"));
    return board ? { ...first, board, goal, ownClues, written } : [];
  });
}
