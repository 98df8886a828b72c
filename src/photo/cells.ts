import { BLOCKED } from "../engine/board/board.ts";
import type { FoldRule } from "../languages/fold.ts";
import { commonTurn, judge, type Look, lookAt, type Verdict } from "./faces.ts";
import { type Area, cutOut, type Pyramid, type Shade } from "./grey.ts";
import { findInk } from "./ink.ts";
import { keyOf } from "./lattice.ts";
import { TILE_SIDE } from "./net.ts";
import { fitPlane, type Plane } from "./plane.ts";

/** A picture, and the language that its letters are in. */
export interface Scene {
  readonly pyramid: Pyramid;
  readonly rule: FoldRule | undefined;
  /** How many tiles the net has been shown. Nearly all the time goes there. */
  looks: number;
}

export interface Place {
  readonly column: number;
  readonly row: number;
}

/** The net was trained on tiles about this many capitals across. */
const TILE_IN_CAPITALS = 1.95;
/** A tile that is less sure than this is looked at again, nearer and farther. */
const PLAIN = 0.97;
const FEWEST_INKED = 6;

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1]!;
const sizeOf = ({ width, height }: Area) => Math.max(width, height);

function kept<Value>(values: Map<number, Value>, { column, row }: Place, make: () => Value): Value {
  const key = keyOf(column, row);
  if (!values.has(key)) values.set(key, make());
  return values.get(key) as Value;
}

/** The cells of one plane, without end. Each is read when it is first asked for. */
export class Cells {
  private readonly looks = new Map<number, Look>();
  private readonly letternesses = new Map<number, number>();
  private readonly inks = new Map<number, Area | undefined>();

  private constructor(
    private readonly scene: Scene,
    readonly plane: Plane,
    private readonly shade: Shade,
    /** The sides of a square as high as a capital, in cells. They differ where cells are not square. */
    private readonly capital: Pick<Area, "width" | "height">,
  ) {}

  /** Fits a rough plane to the letters at these places and measures them, unless too few hold any ink. */
  static around(scene: Scene, rough: Plane, places: readonly Place[], shade: Shade): Cells | undefined {
    const inked = places.flatMap(({ column, row }) => {
      const ink = findInk(scene.pyramid, rough, column, row, shade);
      return ink ? [{ column, row, ...rough(ink.column, ink.row), ink }] : [];
    });
    if (inked.length < Math.max(FEWEST_INKED, places.length / 3)) return undefined;
    const shape = median(inked.map(({ ink }) => ink.width / ink.height));
    const stretch = shape / Math.min(Math.max(shape, 0.72), 1.35);
    const height = median(inked.map(({ ink }) => Math.max(ink.width / stretch, ink.height)));
    return new Cells(scene, fitPlane(inked), shade, { width: height * stretch, height });
  }

  /** From 0 to 1. A cell with no ink of a letter's size is not shown to the net. */
  letterness(place: Place): number {
    return kept(this.letternesses, place, () => (this.inkAt(place) ? judge([this.firstLook(place)]).letterness : 0));
  }

  read(places: readonly Place[]): Verdict[] {
    const upright = commonTurn(places.map((place) => this.firstLook(place)));
    return places.map((place) => this.readOne(place, upright));
  }

  private readOne(place: Place, upright: number | undefined): Verdict {
    const ink = this.inkAt(place) ?? place;
    const looks = [this.firstLook(place)];
    // Ink that is far off centre may be half of a two-letter face.
    if (Math.hypot(ink.column - place.column, ink.row - place.row) > 0.13) looks.push(this.look(place));
    if (judge(looks, upright).sureness < PLAIN) looks.push(this.look(ink, 0.87), this.look(ink, 1.15));
    const verdict = judge(looks, upright);
    if (verdict.letterness > 0.5) return verdict;
    // Games show a chosen tile or a bonus in other colours.
    const inverse = judge([this.look(place, 1, -this.shade as Shade)], upright);
    if (inverse.sureness > PLAIN) return inverse;
    return verdict.letterness > 0.2 ? verdict : { ...verdict, tile: BLOCKED };
  }

  private inkAt(place: Place): Area | undefined {
    return kept(this.inks, place, () => {
      const ink = findInk(this.scene.pyramid, this.plane, place.column, place.row, this.shade);
      return ink && sizeOf(ink) > 0.62 * Math.min(this.capital.width, this.capital.height) ? ink : undefined;
    });
  }

  private firstLook(place: Place): Look {
    return kept(this.looks, place, () => this.look(this.inkAt(place) ?? place));
  }

  private look({ column, row }: Place, zoom = 1, shade = this.shade): Look {
    this.scene.looks++;
    const span = TILE_IN_CAPITALS * zoom;
    const area = { column, row, width: this.capital.width * span, height: this.capital.height * span };
    return lookAt(cutOut(this.scene.pyramid, this.plane, area, TILE_SIDE, shade), this.scene.rule);
  }
}
