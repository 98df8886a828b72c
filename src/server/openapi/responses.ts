// What each route answers. The type checker holds these to the engine's types, and tests hold real answers to them.
import * as v from "valibot";
import type { answerRoll, listLanguages } from "../../api/answers.ts";
import type { answerMake } from "../../api/make.ts";
import { PROBLEMS, type ProblemCode } from "../../api/problem.ts";
import type { Nudge } from "../../engine/game/nudge.ts";
import { type Sheet, WORD_STATUSES } from "../../engine/game/sheet.ts";
import { about, integer } from "../../engine/game/table/shape.ts";
import type { WordClue } from "../../engine/meanings/clue.ts";
import { type Definition, FORMS, PARTS_OF_SPEECH } from "../../engine/meanings/definition.ts";
import { REASONS, type Verdict } from "../../engine/search/check.ts";
import type { Hint } from "../../engine/search/hint.ts";
import type { Solution } from "../../engine/search/solve.ts";

const board = about("The board in its canonical form.", v.string());
const word = about("As the tiles spell it, in lower case.", v.string());
const meaning = {
  lemma: about("The form under which a dictionary lists the word.", v.string()),
  form: v.optional(
    about("How an inflected word differs from its lemma, where that is known.", v.array(v.picklist(FORMS))),
  ),
  translations: about("Up to three, in the language of `ui`, the best first.", v.array(v.string())),
  article: v.optional(about("The lemma's article, for a noun whose gender is known.", v.string())),
  picture: v.optional(about("An emoji.", v.string())),
};
const spellings = v.optional(about("Present when the word is written otherwise.", v.array(v.string())));
const cells = about("Cell numbers in reading order, from 0.", v.array(integer));
const wild = v.optional(
  about(
    "Present when the path takes wild tiles: the letter that each stands for.",
    v.array(v.object({ cell: integer, letter: v.string() })),
  ),
);
const notes = about("What the reader should know about how the request was read.", v.array(v.string()));
const reasons = about("Every cause that applies.", v.array(v.picklist(REASONS)));

const grid = {
  rows: integer,
  columns: integer,
  tiles: about("By cell number, in lower case. A wild tile is `*`, and a blocked cell is empty.", v.array(v.string())),
};

export const sheetWords = v.array(
  v.object({
    word,
    status: v.picklist(WORD_STATUSES),
    points: about("With any `bonus`.", integer),
    lang: v.optional(about("The language in which a scored or shared word counts.", v.string())),
    bonus: v.optional(about("Extra points for a word of another language than the player's, or of the goal.", integer)),
    goal: v.optional(about("One of the words of `goal`.", v.literal(true))),
    spellings,
    reasons: v.optional(reasons),
    message: v.optional(v.string()),
    accepted: v.optional(about("The word counts only because `accept` has it.", v.literal(true))),
    offensive: v.optional(v.literal(true)),
  }),
);

export const RESPONSES = {
  Solution: v.object({
    board,
    ...v.partial(v.object(grid)).entries,
    lang: about("`custom` for the caller's own words with no `lang`.", v.string()),
    count: integer,
    points: integer,
    words: v.array(
      v.object({
        word,
        points: integer,
        common: about("An everyday word.", v.boolean()),
        basic: v.optional(about("Among the first words that a learner meets.", v.literal(true))),
        goal: v.optional(about("One of the words of `goal`.", v.literal(true))),
        offensive: v.optional(v.literal(true)),
        spellings,
        path: v.optional(cells),
        wild,
      }),
    ),
    notes,
  }) satisfies v.GenericSchema<Solution>,

  Hint: v.object({
    board,
    ...grid,
    prefix: word,
    isWord: v.boolean(),
    letters: v.array(
      v.object({ letter: v.string(), words: about("How many valid words go on with it.", integer), cells }),
    ),
    notes: v.optional(notes),
  }) satisfies v.GenericSchema<Hint>,

  Nudge: v.object({
    length: about("In letters, and at least 3. It is 0 when no word is left.", integer),
    clue: v.optional(about("What the word means, for the reader of `ui`. It never holds the word.", v.string())),
    picture: meaning.picture,
    letters: about("What the word's first `step` tiles spell.", v.string()),
    path: cells,
    word: v.optional(about("Present once all its tiles are given.", v.string())),
    notes: v.optional(notes),
  }) satisfies v.GenericSchema<Nudge & WordClue>,

  Verdict: v.object({
    board,
    ...grid,
    word,
    valid: v.boolean(),
    points: about("0 unless the word is valid.", integer),
    path: cells,
    wild,
    reasons,
    message: v.string(),
    spellings,
    notes: v.optional(notes),
  }) satisfies v.GenericSchema<Verdict>,

  Sheet: v.object({
    board,
    players: v.array(
      v.object({
        name: v.string(),
        team: v.optional(integer),
        points: integer,
        words: sheetWords,
      }),
    ),
    teams: v.optional(about("A word counts once for a team.", v.array(v.object({ team: integer, points: integer })))),
    winners: about("The places in `players` of those with the most points, alone or as a team.", v.array(integer)),
    notes: v.optional(notes),
  }) satisfies v.GenericSchema<Sheet>,

  Definition: v.object({
    word,
    ...meaning,
    senses: v.array(v.object({ partOfSpeech: v.picklist(PARTS_OF_SPEECH), gloss: v.string() })),
    link: about("The word's page in the reader's Wiktionary.", v.string()),
    translation: v.optional(about("The first of the translations.", v.string())),
    readings: about(
      "One for each word that the same tiles spell, the most frequent first.",
      v.array(
        v.object({
          spelling: v.string(),
          partOfSpeech: v.picklist(PARTS_OF_SPEECH),
          alsoCommon: v.optional(about("Marks a later reading that is common too.", v.literal(true))),
          ...meaning,
        }),
      ),
    ),
    notes: v.optional(notes),
  }) satisfies v.GenericSchema<Definition>,

  Roll: v.object({ board, seed: v.string(), notes: v.optional(notes) }) satisfies v.GenericSchema<
    Awaited<ReturnType<typeof answerRoll>>
  >,

  MadeBoard: v.object({
    board,
    ...grid,
    seed: v.string(),
    words: v.array(
      v.object({
        word,
        spellings,
        written: v.optional(about("The entry as the list writes it, such as “le chat”.", v.string())),
        clue: v.optional(about("The text beside it in the list.", v.string())),
        path: cells,
      }),
    ),
    missing: about("The words that did not fit, as they were given.", v.array(v.string())),
    fitsOn: v.optional(about("A larger size that holds the missing words too, with the same seed.", integer)),
    notes: v.optional(notes),
  }) satisfies v.GenericSchema<Awaited<ReturnType<typeof answerMake>>>,

  Languages: v.object({
    languages: v.array(
      v.object({
        lang: v.string(),
        name: v.string(),
        words: integer,
        asset: about(
          "The packed dictionary, at `/data/{key}`.",
          v.object({ key: v.string(), sha256: v.string(), bytes: integer }),
        ),
      }),
    ),
  }) satisfies v.GenericSchema<ReturnType<typeof listLanguages>>,

  Health: v.object({ status: v.literal("ok") }),

  Problem: v.object({
    type: v.string(),
    title: v.string(),
    status: integer,
    code: v.picklist(Object.keys(PROBLEMS) as ProblemCode[]),
    detail: about("The cause, for a player, in the language of `ui`.", v.string()),
  }),
};
