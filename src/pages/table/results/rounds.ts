// A pushed view holds only the latest round, and at a large table not even its lists. The rest is fetched.
import type { RoundView } from "../../../engine/game/table/view.ts";
import { isHost, type TableState, youOf } from "../state.ts";

export interface RoundRequest {
  readonly round: number;
  /** Only this player's list. */
  readonly player?: number | undefined;
  /** With the words that are masked for everybody else. */
  readonly asHost: boolean;
  /** Differs once what was fetched is out of date. */
  readonly key: string;
}

export const shownRound = ({ view, results }: TableState): number => results.shown ?? view?.round ?? 0;

/** A revealed round, as far as the phone has it. */
export function roundOf({ view, results }: TableState, round: number): RoundView | undefined {
  if (view?.phase !== "results") return undefined;
  const { view: held, isUnmasked } = results.fetched[round] ?? {};
  const fetched = isUnmasked && !results.isUnmasked ? undefined : held;
  if (round !== view.round) return fetched;
  if (!fetched?.sheet || !fetched.lists || !(view.brief || results.isUnmasked)) return view;
  return { ...view, sheet: fetched.sheet, lists: fetched.lists };
}

/** The game's rounds of which the phone has every list. */
export function wholeRounds(state: TableState): RoundView[] {
  const { view, results } = state;
  const isPushed = (round: number) => round === view?.round && !view.brief;
  const isWhole = ({ round, sheet }: RoundView) => sheet && (isPushed(round) || !results.fetched[round]?.isPart);
  return roundNumbers(state)
    .flatMap((round) => roundOf(state, round) ?? [])
    .filter(isWhole);
}

export const roundNumbers = ({ view }: TableState): number[] =>
  Array.from({ length: view?.round ?? 0 }, (_, index) => index + 1);

/** The first round that the screen needs and the phone lacks. The one that is shown comes first. */
export function nextRequest(state: TableState): RoundRequest | undefined {
  if (state.view?.phase !== "results" || state.isCutOff) return undefined;
  return [shownRound(state), ...roundNumbers(state)]
    .map((round) => requestFor(state, round))
    .find((request) => request && state.results.fetched[request.round]?.key !== request.key);
}

function requestFor(state: TableState, round: number): RoundRequest | undefined {
  const { view, results } = state;
  if (!view) return undefined;
  const isShown = round === shownRound(state);
  const asHost = isShown && results.isUnmasked === true;
  if (round === view.round && !view.brief && !asHost) return undefined;

  const hasLateWords = isHost(state) && view.lateRounds.includes(round);
  if (hasLateWords || (isShown && (round !== view.round || asHost || results.showsAllLists))) {
    return { round, asHost, key: `revision ${view.revision} ${asHost}` };
  }
  // Whatever is not being read is fetched again only when its points change, or a class would ask at every change.
  const points = (players = view.players) => players.map((each) => each.points[round - 1]).join();
  if (view.over) return { round, asHost, key: `all ${points()}` };
  const you = youOf(state);
  return isShown && you ? { round, player: you.player, asHost, key: `own ${you.count} ${points([you])}` } : undefined;
}
