// The clues that a teacher wrote for the words of a goal. They always win over our translations and pictures.
import { lowerCase } from "../../languages/fold.ts";

/** Two lines beside a worksheet's blank. */
export const MAX_CLUE_CHARACTERS = 80;

/** By the word as the goal writes it: `{ mûre: "blackberry" }`. */
export type OwnClues = Readonly<Record<string, string>>;

interface WrittenWord {
  readonly word: string;
  readonly spellings?: readonly string[] | undefined;
}

/** The clue for a word, or "". Words that the tiles spell alike share a place, and so their clues are joined. */
export function ownClueOf(clues: OwnClues | undefined, { word, spellings }: WrittenWord): string {
  const written = (spellings ?? [word]).map(lowerCase);
  const matching = Object.entries(clues ?? {}).filter(([each]) => written.includes(lowerCase(each)));
  return [...new Set(matching.map(([, clue]) => clue))].join("; ");
}
