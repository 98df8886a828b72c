import { withTiles } from "../engine/board/with-tiles.ts";
import { splitGoal } from "../engine/game/goal.ts";
import { nudge } from "../engine/game/nudge.ts";
import { check } from "../engine/search/check.ts";
import { hint } from "../engine/search/hint.ts";
import { type SolveOptions, solve } from "../engine/search/solve.ts";
import { lettersOf, lowerCase } from "../languages/fold.ts";
import { BadInput } from "./bad-input.ts";
import { STANDARD_INPUT } from "./files.ts";
import { EXIT, print, tell } from "./output.ts";
import { readPrefix } from "./prefix.ts";
import { readSearchInput, type SearchFlags } from "./search-input.ts";

type Flags<Own> = SearchFlags & Own & { json?: boolean };

export async function solveCommand(args: string[], flags: Flags<SolveOptions>): Promise<void> {
  const { board, dictionary, options, warning } = await readSearchInput(args, flags);
  const { paths, order, limit } = flags;
  const answer = solve(board, dictionary, { ...options, paths, order, limit });
  const lines = answer.words.map(({ word, spellings }) => lowerCase(spellings?.[0] ?? word));
  show(paths ? withTiles(answer) : answer, lines, warning, flags);
}

export async function hintCommand(args: string[], flags: Flags<{ prefix?: string }>): Promise<void> {
  if (flags.prefix === undefined && args.some((path) => path === STANDARD_INPUT || path === "/dev/stdin")) {
    throw new BadInput("Standard input is taken, so give the letters so far with --prefix.");
  }
  const { board, dictionary, options, warning } = await readSearchInput(args, flags);
  const answer = hint(board, dictionary, flags.prefix ?? (await readPrefix()), options);
  show(
    withTiles(answer),
    [...(answer.isWord ? [" "] : []), ...answer.letters.map(({ letter }) => letter)],
    warning,
    flags,
  );
}

export async function nudgeCommand(args: string[], flags: Flags<{ found?: string; step?: number }>): Promise<void> {
  const { board, dictionary, options, warning } = await readSearchInput(args, flags);
  const answer = nudge(board, dictionary, { ...options, found: splitGoal(flags.found ?? ""), step: flags.step });
  const blanks = "_".repeat(answer.length - lettersOf(answer.letters).length);
  show(answer, answer.length > 0 ? [answer.letters + blanks] : [], warning, flags);
}

export async function checkCommand(args: string[], flags: Flags<{ word: string }>): Promise<void> {
  const { board, dictionary, options, warning } = await readSearchInput(args, flags);
  const answer = check(board, dictionary, flags.word, options);
  if (!answer.valid) process.exitCode = EXIT.rejected;
  show(withTiles(answer), [answer.message], warning, flags);
}

function show(
  answer: { notes?: string[] },
  lines: string[],
  warning: string | undefined,
  { json }: Flags<unknown>,
): void {
  const { notes = [] } = answer;
  for (const note of notes) tell(`note: ${note}`);
  // The HTTP API has no other channel, so its answers carry a list's warning among the notes.
  print(json ? [JSON.stringify(warning ? { ...answer, notes: [...notes, warning] } : answer)] : lines);
}
