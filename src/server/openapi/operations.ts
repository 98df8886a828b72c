import type * as v from "valibot";
import { MAX_HTTP_CELLS } from "../../api/limits.ts";
import * as requests from "../../api/requests.ts";
import { imageQuery } from "../image/request.ts";
import type { RESPONSES } from "./responses.ts";
import type { TABLE_RESPONSES } from "./table-responses.ts";

export interface Operation {
  readonly id: string;
  readonly method: "get" | "post";
  readonly path: string;
  readonly summary: string;
  /** The query of a GET, or the body of a POST. */
  readonly request?: v.GenericSchema;
  /** `Picture` is a PNG or an SVG, and the others are JSON. */
  readonly response: "Picture" | keyof typeof RESPONSES | keyof typeof TABLE_RESPONSES;
  /** The status of success, if it is not 200. */
  readonly status?: number;
  /** The statuses of its refusals, if they are not those of a search. */
  readonly problems?: readonly number[];
  readonly token?: "required" | "optional";
  /** Descriptions that come before those in `FIELDS`. */
  readonly fields?: Readonly<Record<string, { description: string; default?: unknown }>>;
}

function search(
  name: string,
  summary: string,
  response: Operation["response"],
  query: v.GenericSchema,
  body: v.GenericSchema,
): Operation[] {
  const path = `/api/${name}`;
  return [
    { id: name, method: "get", path, summary, request: query, response },
    { id: `${name}WithBody`, method: "post", path, summary: `${summary}, from JSON`, request: body, response },
  ];
}

const LIST = "`family` leaves out offensive words; `common` keeps only everyday ones.";

export const OPERATIONS: readonly Operation[] = [
  ...search("solve", "Every valid word", "Solution", requests.solveQuery, requests.solveBody),
  ...search("hint", "The letters that can follow a prefix", "Hint", requests.hintQuery, requests.hintBody).map(
    (operation) => ({ ...operation, fields: { list: { description: LIST, default: "family" } } }),
  ),
  {
    id: "nudge",
    method: "get",
    path: "/api/nudge",
    summary: "One easy word, a tile at a time",
    request: requests.nudgeQuery,
    response: "Nudge",
  },
  ...search("check", "The verdict on one word", "Verdict", requests.checkQuery, requests.checkBody),
  {
    id: "score",
    method: "post",
    path: "/api/score",
    summary: "The score sheet of a round",
    request: requests.scoreBody,
    response: "Sheet",
    problems: [400, 403, 413, 422, 429, 503],
  },
  {
    id: "define",
    method: "get",
    path: "/api/define",
    summary: "What a word means",
    request: requests.defineQuery,
    response: "Definition",
  },
  {
    id: "roll",
    method: "get",
    path: "/api/board",
    summary: "A roll of the dice",
    request: requests.rollQuery,
    response: "Roll",
  },
  {
    id: "make",
    method: "post",
    path: "/api/make",
    summary: "A board that holds the given words",
    request: requests.makeBody,
    response: "MadeBoard",
  },
  {
    id: "image",
    method: "get",
    path: "/api/image",
    summary: "A picture of a board",
    request: imageQuery,
    response: "Picture",
    problems: [400, 413, 422, 429],
    fields: {
      format: { description: "The picture's file format.", default: "png" },
      word: { description: "Draws this word's path. It need not be in a dictionary." },
      hidden: { description: "Shows a question mark on every tile.", default: false },
      size: { description: "In place of `board`: the side of a board whose letters are hidden." },
    },
  },
  { id: "languages", method: "get", path: "/api/languages", summary: "The values of `lang`", response: "Languages" },
  { id: "health", method: "get", path: "/api/health", summary: "Whether the Worker runs", response: "Health" },
];

type Field = keyof (requests.SolveRequest &
  requests.HintRequest &
  requests.NudgeRequest &
  requests.CheckRequest &
  requests.ScoreRequest &
  requests.MakeRequest &
  requests.RollRequest);

/** Kept apart from the schemas, which the service worker carries too. */
export const FIELDS: Readonly<Record<Field, { description: string; examples?: unknown[]; default?: unknown }>> = {
  board: { description: `The tiles in any notation, at most ${MAX_HTTP_CELLS}.`, examples: ["OEET-SPAG-JNEL-VERC"] },
  lang: { description: "The board's language, from `/api/languages`. English unless `dictionary` is given." },
  ui: { description: "The language of notes, messages and errors.", default: "en" },
  rules: { description: "The rule set, which fixes the shortest word and the points.", default: "letters" },
  min: { description: "Overrides the rule set's shortest word." },
  distinct: { description: "No letter may occur twice in a word.", default: false },
  qu: { description: "Read every lone Q tile as Qu. Unless it is given, such a tile is read as Q, with a note." },
  list: { description: LIST, default: "all" },
  order: { description: "With `longest`, words of one length stay in alphabetical order.", default: "alphabetical" },
  limit: { description: "List only the first words. `count` and `points` stay those of all words." },
  paths: { description: "Give each word's path.", default: false },
  prefix: { description: "The letters so far. Without it, the answer has the first letters.", examples: ["pa"] },
  found: { description: "Words, split by commas, that the player has found or passed over." },
  step: { description: "How many of the word's tiles to give away.", default: 0 },
  word: { description: "In any letter case, with or without accents.", examples: ["pager"] },
  dictionary: { description: "Your own words: an array, or the text of a word list file." },
  column: {
    description: "Where `dictionary` or `words` is the text of a table: the column that holds the words, from 1.",
  },
  players: { description: "Each player's `words`, as an array or as typed, and any own `lang`, `team` and `min`." },
  mixed: { description: "A player may have another language than the board's.", default: true },
  strike: {
    description: "Strike a word that rivals of one language share. With a `goal`, only if asked.",
    default: true,
  },
  accept: { description: "Words that the table lets count, whatever is wrong with them." },
  size: { description: "The board's side. By default a roll has 4, and a made board the least that holds its words." },
  goal: { description: "Words, split by commas, that are valid whether or not the dictionary has them." },
  date: { description: "Gives the board of that day, as on `/play`.", examples: ["2027-03-09"] },
  words: {
    description: "The words: an array of words or of `{word, written, clue}`, or the text of a word list file.",
    examples: [["cat", "dog"]],
  },
  seed: { description: "Always gives the same board. Without it, a random board with enough everyday words." },
};
