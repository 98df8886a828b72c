import type { Blob } from "./blobs.ts";
import { bend, distance, fitPlane, type Plane, pitchAt, type Sighting } from "./plane.ts";

/** Blobs of one size that stand in rows and columns. Its rows run as near to left-to-right as they can. */
export interface Lattice {
  readonly plane: Plane;
  readonly members: readonly Member[];
}

type Member = Sighting & { readonly blob: Blob };

const FEWEST_MEMBERS = 9;
const MOST_MEMBERS = 80;
/** How far a letter may lie from its cell's centre, in cells. */
const SLACK = 0.27;
/** How far from it a fleck lies that is there by chance. */
const CHANCE_STRAY = 0.17;
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

const alike = (a: number, b: number, ratio: number) => a < b * ratio && b < a * ratio;
const memberAt = (column: number, row: number, blob: Blob): Member => ({ column, row, x: blob.x, y: blob.y, blob });

export function findLattices(blobs: readonly Blob[]): Lattice[] {
  const lattices: Lattice[] = [];
  const taken = new Set<Blob>();
  for (const seed of blobs) {
    if (taken.has(seed)) continue;
    const peers = blobs.filter((blob) => alike(blob.size, seed.size, 1.7));
    const start = firstCorner(seed, peers);
    const members = start ? grow(start, peers) : [];
    if (members.length < FEWEST_MEMBERS) continue;
    const lattice = upright(members);
    // A start on a slant gives a thin lattice, whose blobs deserve another try.
    if (strengthOf(lattice) >= 0.7 * FEWEST_MEMBERS) for (const { blob } of members) taken.add(blob);
    lattices.push(lattice);
  }
  return lattices;
}

/** How much it looks like a board: members count as far as they are hemmed in by others and sit where they should. */
export function strengthOf({ plane, members }: Lattice): number {
  const filled = new Set(members.map(({ column, row }) => keyOf(column, row)));
  let strength = 0;
  for (const member of members) {
    const { column, row } = member;
    const beside = SIDES.filter(([across, down]) => filled.has(keyOf(column + across, row + down))).length;
    const stray = distance(member, plane(column, row)) / pitchAt(plane, column, row);
    strength += (beside / 3) * (1 - stray / CHANCE_STRAY);
  }
  return strength;
}

export const keyOf = (column: number, row: number): number => row * 1000 + column;

/** The seed, its nearest neighbour, and the nearest one at about a right angle to that. */
function firstCorner(seed: Blob, peers: readonly Blob[]): Member[] | undefined {
  const near = peers
    .filter((blob) => distance(seed, blob) > 1.02 * Math.max(seed.size, blob.size))
    .filter((blob) => distance(seed, blob) < 5 * seed.size)
    .sort((a, b) => distance(seed, a) - distance(seed, b));
  const first = near[0];
  if (!first) return undefined;
  const reach = distance(seed, first);
  const second = near.find((blob) => Math.abs(bend(seed, first, blob)) > 0.85 * reach * distance(seed, blob));
  if (!second || distance(seed, second) > 1.8 * reach) return undefined;
  return [memberAt(0, 0, seed), memberAt(1, 0, first), memberAt(0, Math.sign(bend(seed, first, second)), second)];
}

/** Adds the blobs that lie where the members so far expect a neighbour, until there are no more. */
function grow(members: Member[], peers: readonly Blob[]): Member[] {
  const free = peers.filter((blob) => !members.some((member) => member.blob === blob));
  for (let known = 0; members.length > known && members.length < MOST_MEMBERS; ) {
    known = members.length;
    const plane = fitPlane(members);
    const tried = new Set(members.map(({ column, row }) => keyOf(column, row)));
    for (const member of members.slice()) {
      for (const [across, down] of SIDES) {
        const [column, row] = [member.column + across, member.row + down];
        if (tried.has(keyOf(column, row))) continue;
        tried.add(keyOf(column, row));
        const expected = plane(column, row);
        const reach = SLACK * pitchAt(plane, column, row);
        const found = free.findIndex((blob) => distance(blob, expected) < reach);
        if (found >= 0) members.push(memberAt(column, row, free.splice(found, 1)[0]!));
      }
    }
  }
  return members;
}

function upright(members: readonly Member[]): Lattice {
  const plane = fitPlane(members);
  const [here, next] = [plane(0, 0), plane(1, 0)];
  const quarters = Math.round(Math.atan2(next.y - here.y, next.x - here.x) / (Math.PI / 2));
  const [cos, sin] = SIDES[quarters & 3]!;
  const turned = members.map(({ column, row, blob }) =>
    memberAt(column * cos - row * sin, column * sin + row * cos, blob),
  );
  return { plane: fitPlane(turned), members: turned };
}
