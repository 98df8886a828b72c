// `boggle-buddy/photo`: from pixels to a board. docs/photo.md describes the method.

import { formatBoard } from "../engine/board/board.ts";
import { isSize, SIZES } from "../engine/game/sizes.ts";
import { requireLanguage } from "../languages/index.ts";
import { Refusal } from "../refusal.ts";
import type { Pixels } from "./grey.ts";
import { isClockwise, type Point } from "./plane.ts";
import { readTiles } from "./read.ts";

export type { Pixels, Point };

export interface PhotoOptions {
  /** Read only this language's letters, folded by its rule. Without it, any Latin letter is read as it stands. */
  lang?: string | undefined;
  /** The grid's outer corners in pixels, in order around it from the first tile's, in place of a search. */
  corners?: readonly Point[] | undefined;
  /** The tiles along a side: 4, 5 or 6. */
  size?: number | undefined;
}

export interface PhotoReading {
  /** In canonical form. A cell that shows no letter is blocked, and doubtful. */
  board: string;
  /** The cells to look at again, counted from 0 in reading order. */
  doubtful: number[];
  /** The grid's outer corners in pixels, clockwise from the first tile's. */
  corners: Point[];
}

/** Reads the board in a picture. Where there is none, or its edges are unclear, it refuses with `no-board`. */
export async function readPhoto(pixels: Pixels, { lang, corners, size }: PhotoOptions = {}): Promise<PhotoReading> {
  checkPixels(pixels);
  if (size !== undefined && !isSize(size)) {
    throw new Refusal("bad-parameter", (texts) =>
      texts.badChoice({ name: "size", value: String(size), choices: SIZES.join(", ") }),
    );
  }
  const given = corners === undefined ? undefined : clockwise(corners);
  const rule = lang === undefined ? undefined : requireLanguage(lang);
  const reading = readTiles(pixels, { rule, corners: given, size });
  if (!reading) throw new Refusal("no-board", (texts) => texts.noBoard);
  return { board: formatBoard(reading.board), doubtful: reading.doubtful, corners: [...reading.corners] };
}

function checkPixels(pixels: Pixels): void {
  const { width, height, data } = pixels ?? {};
  const isBytes = ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1;
  const hasSides = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (isBytes && hasSides && data.length === width * height * 4) return;
  throw new Refusal("bad-parameter", (texts) =>
    texts.badPixels({ size: `${width}×${height}`, bytes: isBytes ? data.length : 0 }),
  );
}

function clockwise(corners: readonly Point[]): Point[] {
  const arePoints = Array.isArray(corners) && corners.every((at) => Number.isFinite(at?.x) && Number.isFinite(at?.y));
  if (arePoints && corners.length === 4) {
    const [a, b, c, d] = corners.map(({ x, y }) => ({ x, y })) as [Point, Point, Point, Point];
    const ordered = [
      [a, b, c, d],
      [a, d, c, b],
    ].find(isClockwise);
    if (ordered) return ordered;
  }
  throw new Refusal("bad-parameter", (texts) => texts.badCorners);
}
