// Checks the phone's seats and unsent words in the browser's storage.
import * as v from "valibot";
import { count } from "../../../browser/schemas.ts";
import { DEFAULT_SETTINGS } from "../../../engine/game/table/table.ts";
import { type TableView, VIEW_VERSION } from "../../../engine/game/table/view.ts";
import type { TableState } from "../state.ts";

/** By then the table has been erased, unless it was played on without this phone. */
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

const round = { game: count, round: count };
const isView = (view: unknown) => (view as TableView | undefined)?.version === VIEW_VERSION;

/** A view that was stored before tables had languages and teams lacks their fields. */
function withLanguagesAndTeams(view: TableView): TableView {
  if (view.teams) return view;
  const seat = { lang: view.settings.lang, team: 0, nudges: false, done: false };
  const players = view.players.map((player) => ({ ...player, ...seat }));
  return { ...view, settings: { ...DEFAULT_SETTINGS, ...view.settings }, players, teams: [], over: false };
}

const membership = v.object({
  hostToken: v.optional(v.string()),
  seat: v.optional(v.object({ player: count, token: v.string() })),
  key: v.optional(v.string()),
  outbox: v.array(
    v.union([
      v.object({ ...round, kind: v.picklist(["add", "remove"]), word: v.string() }),
      v.object({ ...round, kind: v.literal("done") }),
    ]),
  ),
  playing: v.fallback(v.optional(v.pipe(v.custom<TableView>(isView), v.transform(withLanguagesAndTeams))), undefined),
  skew: v.number(),
  paper: v.optional(v.object({ ...round, text: v.string() })),
  drafts: v.optional(v.array(v.object({ ...round, player: count, text: v.string() }))),
  seen: v.optional(v.array(v.object({ ...round, at: count }))),
  tonight: v.optional(
    v.array(v.object({ word: v.string(), lang: v.string(), spellings: v.optional(v.array(v.string())) })),
  ),
  lesson: v.optional(
    v.object({
      board: v.string(),
      goal: v.array(v.object({ word: v.string(), clue: v.string(), written: v.optional(v.string()) })),
      playedIn: v.optional(count),
    }),
  ),
  heardAt: v.number(),
});

/** One table's damaged entry costs no other. */
export function reviveTables(data: unknown): TableState["tables"] {
  const entries = Object.entries(data as object).flatMap(([code, each]) => {
    const { success, output } = v.safeParse(membership, each);
    return success && output.heardAt > Date.now() - KEPT_MS ? [[code, output] as const] : [];
  });
  return Object.fromEntries(entries);
}
