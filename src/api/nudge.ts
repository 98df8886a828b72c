import { splitGoal } from "../engine/game/goal.ts";
import { type Nudge, nudgeWithTarget } from "../engine/game/nudge.ts";
import type { Dictionary } from "../engine/lexicon/dictionary.ts";
import { clueFrom, type WordClue } from "../engine/meanings/clue.ts";
import { define } from "../engine/meanings/define.ts";
import type { Definition } from "../engine/meanings/definition.ts";
import type { DataStore } from "./data-store.ts";
import { meaningTables } from "./meanings.ts";
import { prepareSearch } from "./prepare-search.ts";
import type { NudgeRequest } from "./requests.ts";

export async function answerNudge(request: NudgeRequest, store: DataStore): Promise<Nudge & WordClue> {
  const { found = "", step, ui = "en" } = request;
  const { board, dictionary, options } = await prepareSearch(request, store);
  const { answer, target } = nudgeWithTarget(board, dictionary, { ...options, found: splitGoal(found), step });
  const definition = target && (await definitionIfAny(target.word, dictionary, ui, store));
  return { ...answer, ...(definition && clueFrom(definition)) };
}

/** A nudge still helps with no clue, so missing or damaged meanings do not stop it. */
export function definitionIfAny(word: string, dictionary: Dictionary, reader: string, store: DataStore) {
  return define(word, { dictionary, reader }, meaningTables(store)).catch((): Definition | undefined => undefined);
}
