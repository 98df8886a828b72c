// From the net's scores to tiles. The net names a face only when it is upright, so it is shown each tile four ways.
import { BLOCKED } from "../engine/board/board.ts";
import { type FoldRule, fold, isAToZ } from "../languages/fold.ts";
import { runNet, TILE_SIDE } from "./net.ts";
import model from "./weights.json" with { type: "json" };

/** The chance of each tile, with `BLOCKED` for "no upright letter". */
type Chances = ReadonlyMap<string, number>;

type Guess = readonly [label: string, chance: number];

/** One look at a cell: its chances after 0, 1, 2 and 3 quarter turns. */
export type Look = readonly Chances[];

export interface Verdict {
  readonly tile: string;
  /** From 0 to 1: that it is this tile, and that it is any letter at all. */
  readonly sureness: number;
  readonly letterness: number;
}

const { letters, accents, seconds, cyrillic, special } = model;
const USUAL_PAIRS = ["QU", "TH", "HE", "IN", "ER", "AN"];
const USUAL_ACCENTED = "ÑÇÅÄÖÜÆØŁ";
/** Training shows rare faces far more often than boards do, so their chances are scaled down. */
const RARE_PAIR = 0.15;
const RARE_ACCENT = 0.25;
const FOREIGN_ACCENT = 0.05;
/** No look is trusted to rule out "no letter" more firmly than this. */
const LEAST_DOUBT = 0.01;
const NEGLIGIBLE = 0.002;

/** After an `earlier` look that saw a letter, only the turns that it left in question are looked at again. */
export function lookAt(tile: Float32Array, rule: FoldRule | undefined, earlier?: Look): Look {
  const views = [tile];
  while (views.length < 4) views.push(turned(views.at(-1)!));
  const chancesOf = rule?.alphabet.includes("ж") ? cyrillicChances : latinChances;
  const blanks = earlier?.map((chances) => chances.get(BLOCKED)!) ?? [];
  const isSettled = (turn: number) => Math.min(...blanks) < 0.5 && blanks[turn]! > 0.98;
  return views.map((view, turn) => (isSettled(turn) ? earlier![turn]! : chancesOf(runNet(view), rule)));
}

/** Weighs the looks at one cell. Where the board's letters all stand one way, `upright` is that turn. */
export function judge(looks: readonly Look[], upright?: number): Verdict {
  const odds = new Map<string, number>();
  for (let turn = 0; turn < 4; turn++) {
    const chances = new Map<string, number>();
    for (const look of looks) for (const [tile, chance] of look[turn]!) add(chances, tile, chance / looks.length);
    const weight = (upright === undefined || turn === upright ? 1 : 0.01) / (chances.get(BLOCKED)! + LEAST_DOUBT);
    chances.delete(BLOCKED);
    for (const [tile, chance] of chances) odds.set(tile, Math.max(odds.get(tile) ?? 0, chance * weight));
  }
  const total = [...odds.values()].reduce((sum, each) => sum + each, 0);
  const [tile, best] = [...odds].reduce((a, b) => (b[1] > a[1] ? b : a), [BLOCKED, 0.1]);
  return { tile, sureness: best / (total + 1), letterness: best / (best + 1) };
}

/** The turn at which nearly every cell shows a letter, as on a screen or on paper. Dice have none. */
export function commonTurn(looks: readonly Look[]): number | undefined {
  const counts = [0, 1, 2, 3].map((turn) => looks.filter((look) => look[turn]!.get(BLOCKED)! < 0.5).length);
  const most = Math.max(...counts);
  return most >= 0.87 * looks.length ? counts.indexOf(most) : undefined;
}

function latinChances(scores: Float32Array, rule: FoldRule | undefined): Chances {
  const ofAccents = likely(accents, scores, letters.length);
  const ofSeconds = likely(seconds, scores, letters.length + accents.length);
  const chances = new Map([[BLOCKED, 0]]);
  for (const [letter, chance] of likely(letters, scores, 0)) {
    if (letter === "") add(chances, BLOCKED, chance);
    else for (const face of joined(joined([[letter, chance]], ofAccents), ofSeconds)) addFace(chances, face, rule);
  }
  return chances;
}

function joined(starts: readonly Guess[], ends: readonly Guess[]): Guess[] {
  return starts
    .flatMap(([start, first]) => ends.map(([end, second]): Guess => [start + end, first * second]))
    .filter(([, chance]) => chance > NEGLIGIBLE);
}

/** A face that the language has no tile for counts as no letter, so that the next best does not pass for certain. */
function addFace(chances: Map<string, number>, [parts, chance]: Guess, rule: FoldRule | undefined): void {
  const face = parts.normalize();
  const tile = fold(face, rule);
  const share = rule && ![...tile].every((letter) => rule.alphabet.includes(letter)) ? 0 : shareOf(face, rule);
  if (share > 0) add(chances, tile, chance * share);
  else add(chances, BLOCKED, chance);
}

function shareOf(face: string, rule: FoldRule | undefined): number {
  if (/^[A-Z]$/.test(face) || USUAL_PAIRS.includes(face)) return 1;
  if (/^[A-Z]{2}$/.test(face)) return RARE_PAIR;
  if (face.length > 1 || !special.includes(face)) return 0;
  if (!rule) return USUAL_ACCENTED.includes(face) ? 1 : RARE_ACCENT;
  // On a Swedish board, what looks like Â is far likelier an Å than an A.
  const own = [...rule.alphabet, ...Object.keys(rule.respell ?? {})].filter((letter) => !isAToZ(letter));
  const letter = face.toLowerCase();
  return own.includes(letter) || !own.some((each) => baseOf(each) === baseOf(letter)) ? 1 : FOREIGN_ACCENT;
}

const baseOf = (letter: string) => letter.normalize("NFD")[0];

function cyrillicChances(scores: Float32Array, rule: FoldRule | undefined): Chances {
  const chances = new Map([[BLOCKED, 0]]);
  const from = letters.length + accents.length + seconds.length;
  for (const [letter, chance] of likely(cyrillic, scores, from)) add(chances, fold(letter, rule), chance);
  return chances;
}

/** The labels of one of the net's heads with their chances, but for those with next to none. */
function likely(labels: readonly string[], scores: Float32Array, from: number): Guess[] {
  const head = scores.subarray(from, from + labels.length);
  const top = Math.max(...head);
  const powers = head.map((score) => Math.exp(score - top));
  const total = powers.reduce((sum, power) => sum + power);
  return labels.map((label, at): Guess => [label, powers[at]! / total]).filter(([, chance]) => chance > NEGLIGIBLE);
}

function add(chances: Map<string, number>, tile: string, chance: number): void {
  chances.set(tile, (chances.get(tile) ?? 0) + chance);
}

function turned(tile: Float32Array): Float32Array {
  return tile.map((_, at) => tile[(TILE_SIDE - 1 - (at % TILE_SIDE)) * TILE_SIDE + Math.floor(at / TILE_SIDE)]!);
}
