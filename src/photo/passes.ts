// Looks over the picture at several scales, for blobs that stand in rows and columns.
import { contrastOf, letterBlobs } from "./blobs.ts";
import type { Pyramid, Shade } from "./grey.ts";
import { findLattices, type Lattice, strengthOf } from "./lattice.ts";
import { pitchAt } from "./plane.ts";

export const SHADES = [1, -1] as const;
/** Each pass looks at a level about this many pixels long, and compares a pixel with this share of it around. */
const PASSES = [
  { length: 512, reach: 1 / 14 },
  { length: 512, reach: 1 / 40 },
  { length: 256, reach: 1 / 8 },
  { length: 1024, reach: 1 / 50 },
];
const LATTICES_PER_PASS = 3;

/** The lattices whose cells are at least this wide, the likeliest first. */
export type Lattices = (leastPitch: number) => Iterable<{ lattice: Lattice; shade: Shade }>;

/** A pass over the picture costs nothing until it is asked for, and is made once. */
export function latticesIn(pyramid: Pyramid): Lattices {
  const made: ReturnType<typeof latticesOfPass>[] = [];
  return function* (leastPitch) {
    for (const [at, pass] of PASSES.entries()) {
      made[at] ??= latticesOfPass(pyramid, pass);
      yield* made[at].filter(({ lattice }) => pitchAt(lattice.plane, 0, 0) >= leastPitch).slice(0, LATTICES_PER_PASS);
    }
  };
}

function latticesOfPass(pyramid: Pyramid, { length, reach }: (typeof PASSES)[number]) {
  const level = pyramid.findLast(({ width, height }) => Math.max(width, height) > 0.7 * length) ?? pyramid[0]!;
  const contrast = contrastOf(level, Math.ceil(Math.max(level.width, level.height) * reach));
  return SHADES.flatMap((shade) =>
    findLattices(letterBlobs(level, contrast, shade)).map((lattice) => ({
      lattice,
      shade: isOfWholeTiles(lattice) ? (-shade as Shade) : shade,
      strength: strengthOf(lattice),
    })),
  ).sort((a, b) => b.strength - a.strength);
}

/** Light tiles stand in the same rows as the dark letters on them. */
function isOfWholeTiles({ plane, members }: Lattice): boolean {
  const large = members.filter(({ blob, column, row }) => blob.size > 0.75 * pitchAt(plane, column, row));
  return large.length > members.length / 2;
}
