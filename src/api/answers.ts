// What each route answers to a request that has passed its schema.
import { formatBoard } from "../engine/board/board.ts";
import { type WithTiles, withTiles } from "../engine/board/with-tiles.ts";
import { casualRoll, dailyRoll, dateOf } from "../engine/game/casual-roll.ts";
import { roll } from "../engine/game/dice.ts";
import { checkWithGoal, solveWithGoal } from "../engine/game/goal-search.ts";
import { type Sheet, scoreSheet } from "../engine/game/sheet.ts";
import { define } from "../engine/meanings/define.ts";
import type { Definition } from "../engine/meanings/definition.ts";
import type { Verdict } from "../engine/search/check.ts";
import { type Hint, hint } from "../engine/search/hint.ts";
import type { Solution } from "../engine/search/solve.ts";
import { trimTyped } from "../engine/typed-text.ts";
import { DEFAULT_LANG, findLanguage } from "../languages/index.ts";
import { Refusal } from "../refusal.ts";
import type { DataStore } from "./data-store.ts";
import { meaningTables } from "./meanings.ts";
import { prepareSearch } from "./prepare-search.ts";
import { HttpRefusal } from "./problem.ts";
import type { CheckRequest, DefineRequest, HintRequest, RollRequest, ScoreRequest, SolveRequest } from "./requests.ts";

export async function answerSolve(request: SolveRequest, store: DataStore): Promise<Solution> {
  const { board, dictionary, options, warning } = await prepareSearch(request, store);
  const { order, limit } = request;
  const solution = withNotes(solveWithGoal(board, dictionary, { ...options, order, limit }), warning);
  return request.paths ? withTiles(solution) : solution;
}

export async function answerHint(request: HintRequest, store: DataStore): Promise<WithTiles<Hint>> {
  const { board, dictionary, options, warning } = await prepareSearch(request, store);
  return withNotes(withTiles(hint(board, dictionary, request.prefix ?? "", options)), warning);
}

export async function answerCheck(request: CheckRequest, store: DataStore): Promise<WithTiles<Verdict>> {
  const { board, dictionary, options, warning } = await prepareSearch(request, store);
  return withNotes(withTiles(checkWithGoal(board, dictionary, request.word, options)), warning);
}

export async function answerScore(request: ScoreRequest, store: DataStore): Promise<Sheet> {
  const { strike, accept, mixed = true } = request;
  const { board, dictionary, options, warning } = await prepareSearch(request, store);
  const players = await Promise.all(
    request.players.map(async ({ lang, ...player }) => {
      if (!lang || lang === options.lang) return player;
      if (!mixed) throw new HttpRefusal("forbidden", (texts) => texts.oneLanguage);
      return { ...player, lang, dictionary: await store.dictionary(lang) };
    }),
  );
  return withNotes(scoreSheet(board, dictionary, players, { ...options, strike, accept }), warning);
}

export async function answerDefine(
  { word, lang = DEFAULT_LANG, ui }: DefineRequest,
  store: DataStore,
): Promise<Definition> {
  const text = trimTyped(word);
  if (text === "") throw new Refusal("bad-parameter", (texts) => texts.noWord);
  return define(text, { dictionary: await store.dictionary(lang), reader: ui ?? "en" }, meaningTables(store));
}

export async function answerRoll({ size, seed, date, lang = DEFAULT_LANG }: RollRequest, store: DataStore) {
  if (seed === undefined) {
    const day = date === undefined ? undefined : dateOf(date);
    const dictionary = await store.dictionary(lang);
    const fair = day ? dailyRoll(dictionary, day, { size }) : casualRoll(dictionary, { size });
    return { board: formatBoard(fair.board), seed: fair.seed };
  }
  if (date !== undefined) throw new Refusal("bad-parameter", (texts) => texts.seedAndDate);
  // An operator's list takes the dice of the language that folded it.
  const diceLang = findLanguage(lang)?.code ?? (await store.dictionary(lang)).lang;
  return { board: formatBoard(roll({ size, seed, lang: diceLang })), seed };
}

export function listLanguages({ catalog }: DataStore) {
  const languages = Object.entries(catalog.dictionaries).map(([lang, { name, words, key, sha256, bytes }]) => ({
    lang,
    name,
    words,
    asset: { key, sha256, bytes },
  }));
  return { languages };
}

export function withNotes<Result extends { notes?: string[] }>(
  answer: Result,
  ...notes: (string | undefined)[]
): Result {
  const added = notes.filter((note) => note !== undefined);
  return added.length === 0 ? answer : { ...answer, notes: [...(answer.notes ?? []), ...added] };
}
