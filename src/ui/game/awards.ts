// One award for each player. Each is true: a superlative goes only to someone whom nobody beat at it.
import type { SheetWord } from "../../engine/game/sheet.ts";
import type { PlayerView, RoundView } from "../../engine/game/table/view.ts";
import { lettersOf } from "../../languages/fold.ts";
import { type Find, findsOf } from "./finds.ts";

/** In the order in which they are given out. */
const SUPERLATIVES = ["longest", "abroad", "most", "unique", "bestRound", "flawless", "alike", "lastRound"] as const;
type Superlative = (typeof SUPERLATIVES)[number];

export interface Award {
  readonly player: number;
  /** The last three are personal bests, for those who led in nothing. */
  readonly kind: Superlative | "ownWord" | "ownRound" | "played";
  /** Of letters, words, points or rounds, as the kind says. */
  readonly count: number;
  readonly word?: Find | undefined;
}

/** In the order of `players`. `rounds` must be all of the game's. */
export function awardsOf(players: readonly PlayerView[], rounds: readonly RoundView[]): Award[] {
  const feats = players.map((player) => featsOf(player, rounds));
  const awards = new Map<number, Award>();
  for (const kind of SUPERLATIVES) {
    const count = Math.max(...feats.map(({ counts }) => counts[kind]));
    const leader = feats.find(({ player, counts }) => count > 0 && counts[kind] === count && !awards.has(player));
    if (!leader) continue;
    const { player, longest } = leader;
    awards.set(player, { player, kind, count, word: kind === "longest" ? longest : undefined });
  }
  return feats.map(({ player, longest, best, played }) => {
    const award = awards.get(player);
    if (award) return award;
    if (longest) return { player, kind: "ownWord", count: lengthOf(longest), word: longest };
    if (best > 0) return { player, kind: "ownRound", count: best };
    return { player, kind: "played", count: played };
  });
}

const lengthOf = (entry: SheetWord | undefined) => lettersOf(entry?.word ?? "").length;

function featsOf({ player, points }: PlayerView, rounds: readonly RoundView[]) {
  const finds = rounds.flatMap(findsOf).filter((find) => find.player === player);
  const longest = [...finds].sort((a, b) => lengthOf(b) - lengthOf(a))[0];
  const hasMistake = rounds.some(({ sheet, lists = [] }) =>
    sheet?.players[lists.findIndex((list) => list.player === player)]?.words.some(({ status }) => status === "invalid"),
  );
  const alone = finds.filter(({ isAlone }) => isAlone).length;
  const best = Math.max(...points.map((each) => each ?? 0));
  const counts: Record<Superlative, number> = {
    longest: lengthOf(longest),
    abroad: finds.filter(({ isAbroad }) => isAbroad).length,
    most: finds.length,
    unique: alone,
    bestRound: points.length > 1 ? best : 0,
    flawless: hasMistake || finds.length < 2 ? 0 : finds.length,
    alike: finds.length - alone,
    lastRound: points.length > 1 ? (points.at(-1) ?? 0) : 0,
  };
  return { player, counts, longest, best, played: points.filter((each) => each !== null).length };
}
