// Checks the score sheet in the browser's storage, and brings an older one up to date.
import * as v from "valibot";
import { count, integer, rulesSchema, timerSchema } from "../../../browser/schemas.ts";
import { roundShape, seatShape, tableShape } from "../../../engine/game/table/shape.ts";
import { emptyList, type Seat, type TableRound, type Terms } from "../../../engine/game/table/table.ts";
import type { FoldRule } from "../../../languages/fold.ts";
import { boardOf, emptyTyping, typingOf } from "../../../ui/board-entry/typing.ts";
import { act, handIn, newSheet, nextRound, type ScoreSheet, withPad } from "../sheet.ts";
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

/** A damaged undo costs only the undo. */
const version2 = v.object({ sheet, undo: v.fallback(v.nullable(sheet), null) });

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
export function reviveSheet(data: unknown, version: number, ruleOf: (lang: string) => FoldRule | undefined): Kept {
  if (version === 2) return v.parse(version2, data);
  const old = v.parse(version1, data);
  return { sheet: migrate(old, ruleOf(old.lang)), undo: null };
}

function migrate(old: v.InferOutput<typeof version1>, rule: FoldRule | undefined): ScoreSheet {
  const { lang, options, strike, timer, accept, points } = old;
  const terms = { ...options, lang, strike };
  const seats = old.seats.map(({ name }, player) =>
    v.parse(seatShape, { player, name, paper: false, min: 0, bonus: 0 }),
  );
  const earlier = (old.seats[0]?.earlier ?? []).map((_, index) => old.seats.map((seat) => seat.earlier[index] ?? null));
  const blank = newSheet(terms);
  const played = {
    ...blank,
    table: {
      ...blank.table,
      settings: { ...blank.table.settings, strike },
      seats,
      joined: seats.length,
      rounds: earlier.map((each) => roundOfPoints(terms, seats, each)),
    },
    pads: earlier.map((each) => ({ typing: emptyTyping(), typed: { ...each.map((points) => `${points ?? ""}`) } })),
  };

  const round = earlier.length + 1;
  const pad = { typing: typingOf(old.draft), typed: { ...old.seats.map((seat) => seat.words) } };
  const allowed = accept.map((word) => ({ type: "allow", round, word, isAllowed: true }) as const);
  const open = { ...act(withPad(nextRound(played), pad), ...allowed), timer };
  const board = boardOf(old.draft, rule);
  if (!points || !board) return open;
  const scored = handIn(open, board);
  return points.length === seats.length ? act(scored, { type: "score", round, scores: points }) : scored;
}

function roundOfPoints(terms: Terms, seats: readonly Seat[], points: readonly (number | null)[]): TableRound {
  const lists = seats.map((seat) => ({ ...emptyList(seat), points: points[seat.player] ?? null }));
  return v.parse(roundShape, { board: null, terms, endsAt: 0, isRevealed: true, lists, allowed: [], scores: null });
}
