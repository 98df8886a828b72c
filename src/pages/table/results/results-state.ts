import type { RoundView } from "../../../engine/game/table/view.ts";

export interface FetchedRound {
  /** That of its `RoundRequest`. */
  readonly key: string;
  readonly view: RoundView;
  /** It holds only this phone's list. */
  readonly isPart: boolean;
  /** It holds what is masked for everybody but the host. */
  readonly isUnmasked: boolean;
}

/** What the results screen shows. It starts afresh with each round. */
export interface ResultsState {
  /** An earlier round that is being looked at. */
  readonly shown?: number | undefined;
  /** By round. */
  readonly fetched: Readonly<Record<number, FetchedRound>>;
  /** The round has just ended, and its best words go by before the standings. */
  readonly isRevealing?: boolean | undefined;
  /** At a large table the others' lists come only when they are asked for. */
  readonly showsAllLists?: boolean | undefined;
  /** The host looks at the shown round's offensive words. */
  readonly isUnmasked?: boolean | undefined;
}

export const NO_RESULTS: ResultsState = { fetched: {} };
