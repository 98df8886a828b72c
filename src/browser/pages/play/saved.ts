import * as v from "valibot";
import { SIZES } from "../../../engine/game/dice.ts";
import { type GameRules, type Round, scoreOf } from "../../../engine/game/round.ts";
import { Count, gridOf, Integer, RulesSchema, reviver, Tile, TimerSchema } from "../../game/schemas.ts";
import { stored } from "../../storage.ts";

/** A round, with what the page must know to go on with it or show it again. */
export interface Game {
  readonly lang: string;
  readonly startedAt: number;
  /** The score of whoever sent the board. */
  readonly toBeat?: number | undefined;
  readonly round: Round;
}

export interface Records {
  /** By `kindOf`. */
  readonly best: Readonly<Record<string, number>>;
  /** Newest first. */
  readonly recent: readonly Game[];
}

const RECENT_ROUNDS = 10;

const GameSchema = v.object({
  lang: v.string(),
  startedAt: v.pipe(Count, v.maxValue(8.64e15)),
  toBeat: v.optional(Integer),
  round: v.object({
    board: gridOf(Tile),
    options: RulesSchema,
    timer: TimerSchema,
    guesses: v.array(v.object({ word: v.string(), valid: v.boolean(), points: Integer })),
    hintsUsed: Count,
    clue: v.nullable(v.object({ word: v.string(), path: v.array(Count), shown: Count })),
    stopped: v.boolean(),
  }),
});

const SettingsSchema = v.object({ lang: v.string(), size: v.picklist(SIZES), seconds: Count, options: RulesSchema });
export type Settings = v.InferOutput<typeof SettingsSchema>;

const RecordsSchema = v.object({ best: v.record(v.string(), Integer), recent: v.array(GameSchema) });

export const savedSettings = stored<Settings>("play-settings", 1, reviver(SettingsSchema));
/** Null once the player has left its results. */
export const savedGame = stored<Game | null>("round", 1, reviver(v.nullable(GameSchema)));
const savedRecords = stored<Records>("records", 1, reviver(RecordsSchema));

/** Stands in for storage that is full or blocked, until the page is closed. */
let unsaved: Records | undefined;

export function readRecords(): Records {
  return unsaved ?? savedRecords.read() ?? { best: {}, recent: [] };
}

/** Keeps a finished game, once, and tells whether it beats an earlier best. */
export function record(game: Game): boolean {
  const { best, recent } = readRecords();
  const { board, options, guesses } = game.round;
  if (guesses.length === 0 || recent.some(({ startedAt }) => startedAt === game.startedAt)) return false;
  const kind = kindOf(game.lang, board.rows, board.columns, secondsOf(game.round), options);
  const [score, earlier] = [scoreOf(game.round), best[kind]];
  const records = {
    best: { ...best, [kind]: Math.max(score, earlier ?? score) },
    recent: [game, ...recent].slice(0, RECENT_ROUNDS),
  };
  unsaved = savedRecords.write(records) ? undefined : records;
  return earlier !== undefined && score > earlier;
}

/** Scores are compared only between games of one kind. It is a stored key, so its form is fixed. */
export function kindOf(lang: string, rows: number, columns: number, seconds: number, options: GameRules): string {
  return [lang, `${rows}x${columns}`, seconds, options.rules, options.min ?? "", Number(options.distinct)].join();
}

/** 0 when there is no limit. */
export function secondsOf({ timer }: Round): number {
  return (timer.length ?? 0) / 1000;
}
