// Who found which of a teacher's words.
import type { OwnClues } from "../../../engine/game/own-clues.ts";
import type { PlayerView, RoundView } from "../../../engine/game/table/view.ts";
import type { CsvRows } from "../../../ui/csv.ts";
import { written } from "../../../ui/word-chips.tsx";

export interface Answer {
  readonly word: string;
  readonly spellings?: readonly string[] | undefined;
  /** As the teacher's list has it. */
  readonly written?: string | undefined;
  readonly clue?: string | undefined;
  readonly foundBy: readonly number[];
}

/** The goal of a round that is revealed. */
export const answersOf = ({ goal = [] }: RoundView): Answer[] =>
  goal.flatMap(({ word, foundBy, ...rest }) => (word && foundBy ? { ...rest, word, foundBy } : []));

/** The teacher's clues, which stand in for our translations of her words. */
export const cluesOf = (round: RoundView): OwnClues =>
  Object.fromEntries(
    answersOf(round).flatMap(({ word, spellings, clue }) => (clue ? [[spellings?.[0] ?? word, clue]] : [])),
  );

/** In the order of a class register. */
export const byName = (players: readonly PlayerView[], reader: string): PlayerView[] =>
  [...players].sort((a, b) => a.name.localeCompare(b.name, reader, { numeric: true }));

interface Headings {
  name: string;
  /** Without it the file has no column for teams. */
  team?: string | undefined;
  found: string;
}

/** A row for each pupil, with 1 for a word that they found and 0 for one that they did not. */
export function classRows(answers: readonly Answer[], pupils: readonly PlayerView[], headings: Headings): CsvRows {
  const rows = pupils.map(({ player, name, team }) => {
    const ticks = answers.map(({ foundBy }) => Number(foundBy.includes(player)));
    return [name, ...(headings.team ? [team] : []), ...ticks, ticks.filter(Boolean).length];
  });
  return [[headings.name, ...(headings.team ? [headings.team] : []), ...answers.map(written), headings.found], ...rows];
}
