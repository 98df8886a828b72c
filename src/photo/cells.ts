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

/** Where to look for a cell's letter, and in which shade. */
interface Aim extends Place {
  readonly shade: Shade;
}

/** A first look at a cell. */
interface Glance extends Verdict {
  readonly aim: Aim;
  readonly look: Look;
}

/** The net was trained on tiles about this many capitals across. */
const TILE_IN_CAPITALS = 1.95;
/** A tile that is less sure than this is looked at again, nearer and farther. */
const PLAIN = 0.97;
const ZOOMS = [0.87, 1.15];
const FEWEST_INKED = 6;
const NO_INK: Verdict = { tile: BLOCKED, sureness: 0, letterness: 0 };

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1]!;

function kept<Value>(values: Map<number, Value>, { column, row }: Place, make: () => Value): Value {
  const key = keyOf(column, row);
  if (!values.has(key)) values.set(key, make());
  return values.get(key) as Value;
}

/** The cells of one plane, without end. Each is read when it is first asked for. */
export class Cells {
  /** Letters that run into their tile's edge are not found as ink. Once this is set, such cells are looked at too. */
  isThorough = false;
  private readonly byInk = new Map<number, Glance | undefined>();
  private readonly byCentre = new Map<number, Glance>();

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

  glance(place: Place): Verdict {
    return this.isThorough ? this.bestGlance(place) : (this.glanceAtInk(place) ?? NO_INK);
  }

  read(places: readonly Place[]): Verdict[] {
    const upright = commonTurn(places.map((place) => this.bestGlance(place).look));
    return places.map((place) => this.readOne(place, upright));
  }

  private readOne(place: Place, upright: number | undefined): Verdict {
    const { aim, look: first } = this.bestGlance(place);
    const looks = [first];
    // Ink that is far off centre may be half of a two-letter face.
    const isOffCentre = Math.hypot(aim.column - place.column, aim.row - place.row) > 0.13;
    if (isOffCentre) looks.push(this.look({ ...aim, ...place }, 1, first));
    if (judge(looks, upright).sureness < PLAIN) looks.push(...ZOOMS.map((zoom) => this.look(aim, zoom, first)));
    const verdict = judge(looks, upright);
    return verdict.letterness > 0.2 ? verdict : { ...verdict, tile: BLOCKED };
  }

  private bestGlance(place: Place): Glance {
    const atInk = this.glanceAtInk(place);
    if (atInk && atInk.letterness > 0.5) return atInk;
    const atCentre = kept(this.byCentre, place, () => this.glanceAt({ ...place, shade: this.shade }));
    return atInk && atInk.letterness > atCentre.letterness ? atInk : atCentre;
  }

  private glanceAtInk(place: Place): Glance | undefined {
    return kept(this.byInk, place, () => {
      const usual = this.glanceInShade(place, this.shade);
      if (usual && usual.letterness > 0.8) return usual;
      // Games show a chosen tile or a bonus in other colours.
      const inverse = this.glanceInShade(place, -this.shade as Shade);
      return inverse && inverse.letterness > 0.85 ? inverse : usual;
    });
  }

  /** Nothing where the cell has no ink of a letter's size. */
  private glanceInShade({ column, row }: Place, shade: Shade): Glance | undefined {
    const ink = findInk(this.scene.pyramid, this.plane, column, row, shade);
    const fits = ink && Math.max(ink.width / this.capital.width, ink.height / this.capital.height) > 0.62;
    return fits ? this.glanceAt({ column: ink.column, row: ink.row, shade }) : undefined;
  }

  private glanceAt(aim: Aim): Glance {
    const look = this.look(aim);
    return { ...judge([look]), aim, look };
  }

  private look({ column, row, shade }: Aim, zoom = 1, earlier?: Look): Look {
    this.scene.looks++;
    const span = TILE_IN_CAPITALS * zoom;
    const area = { column, row, width: this.capital.width * span, height: this.capital.height * span };
    return lookAt(cutOut(this.scene.pyramid, this.plane, area, TILE_SIDE, shade), this.scene.rule, earlier);
  }
}
