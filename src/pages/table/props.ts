import type { Ask } from "../../api/tables/moves.ts";
import type { Settings } from "../../engine/game/table/table.ts";
import type { RoundView, TableView } from "../../engine/game/table/view.ts";
import type { Dispatch } from "../../ui/store.ts";
import type { Lesson } from "./membership.ts";
import type { TableAction, TableState } from "./state.ts";

/** What the page's script does for the view. A request that fails leaves its cause in the state. */
interface TableDevice {
  /** Where other phones reach this site. */
  readonly origin: string;
  readonly isKept: boolean;
  /** The dictionaries of the languages that the phone is set to. */
  readonly languages: readonly string[];
  /** Goes to a table's address. */
  visit(code: string): void;
  open(settings: Partial<Settings>): Promise<unknown>;
  /** Takes a lesson to a new table, or to one that this phone hosts. */
  teach(lesson: Lesson, settings: Partial<Settings>, code?: string): void;
  join(name: string, lang?: string): Promise<unknown>;
  /** The round as this phone's player is shown it, or undefined with no signal. */
  fetchRound(round: number, scope: { asHost: boolean }): Promise<RoundView | undefined>;
  /** Makes a move as the host, or else as the player. */
  readonly ask: Ask;
}

export interface TableProps {
  state: TableState;
  dispatch: Dispatch<TableAction>;
  /** The server has none. */
  device?: TableDevice | undefined;
}

export interface SeatedProps extends TableProps {
  device: TableDevice;
  view: TableView;
}
