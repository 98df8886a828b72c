// Checks the score sheet in the browser's storage, and brings an older one up to date.
import * as v from "valibot";
import { count, integer, rulesSchema, timerSchema } from "../../../browser/schemas.ts";
import { tableShape } from "../../../engine/game/table/shape.ts";
import { newTable } from "../../../engine/game/table/table.ts";
import type { FoldRule } from "../../../languages/fold.ts";
import { boardOf, emptyTyping, typingOf } from "../../../ui/board-entry/typing.ts";
import { handIn, type RuleOf } from "../hand-in.ts";
import { act, nextRound, type ScoreSheet, withPad } from "../sheet.ts";
import type { Kept } from "../state.ts";

const words = v.array(v.string());
const draft = v.pipe(
  v.object({ rows: count, columns: count, tiles: v.array(v.nullable(v.string())) }),
  v.check(({ rows, columns, tiles }) => tiles.length > 0 && tiles.length === rows * columns),
);

const sheet = v.pipe(
  v.object({
    table: tableShape,
    pads: v.array(v.object({ typing: v.object({ draft, cursor: count }), typed: v.record(v.string(), v.string()) })),
    timer: timerSchema,
    shown: count,
    isCorrecting: v.boolean(),
  }),
  v.check(({ table, pads, shown }) => pads.length === table.rounds.length && shown - 1 in pads),
);

/** Version 2 had no languages and no teams, for which the table's shape has defaults. A damaged undo costs only the undo. */
const sinceVersion2 = v.object({ sheet, undo: v.fallback(v.nullable(sheet), null) });

/** It kept one round whole, and only the points of those before. */
const version1 = v.object({
  lang: v.string(),
  options: rulesSchema,
  strike: v.boolean(),
  draft,
  timer: timerSchema,
  seats: v.array(v.object({ name: v.string(), words: v.string(), earlier: v.array(v.nullable(integer)) })),
  accept: words,
  points: v.nullable(v.array(integer)),
});

/** Throws if the data is damaged. */
export function reviveSheet(data: unknown, version: number, ruleOf: RuleOf): Kept {
  if (version >= 2) return v.parse(sinceVersion2, data);
  const old = v.parse(version1, data);
  return { sheet: migrate(old, ruleOf(old.lang)), undo: null };
}

function migrate(old: v.InferOutput<typeof version1>, rule: FoldRule | undefined): ScoreSheet {
  const { lang, options, strike, timer, accept, points } = old;
  const table = newTable({ ...options, lang, strike, time: 0 });
  const blank = { table, pads: [], timer, shown: 0, isCorrecting: false };
  const seated = act(blank, ...old.seats.map(({ name }) => ({ type: "join", name }) as const));
  const earlier = (old.seats[0]?.earlier ?? []).map((_, index) => old.seats.map((seat) => seat.earlier[index] ?? ""));
  const played = earlier.reduce((sheet, points) => {
    return handIn(withPad(nextRound(sheet), { typing: emptyTyping(), typed: { ...points.map(String) } }), null);
  }, seated);

  const round = earlier.length + 1;
  const pad = { typing: typingOf(old.draft), typed: { ...old.seats.map((seat) => seat.words) } };
  const allowed = accept.map((word) => ({ type: "allow", round, word, isAllowed: true }) as const);
  const open = { ...act(withPad(nextRound(played), pad), ...allowed), timer };
  const board = boardOf(old.draft, rule);
  if (!points || !board) return open;
  const scored = handIn(open, board);
  return points.length === old.seats.length ? act(scored, { type: "score", round, scores: points }) : scored;
}
