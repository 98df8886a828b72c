import type { TableView } from "../../engine/game/table/view.ts";
import type { Dispatch } from "../../ui/store.ts";
import type { TableAction, TableState } from "./state.ts";

/** What the page's script does for the view. A request that fails leaves its cause in the state. */
export interface TableDevice {
  /** Where other phones reach this site. */
  readonly origin: string;
  readonly isKept: boolean;
  /** Goes to a table's address. */
  visit(code: string): void;
  open(): void;
  join(name: string): void;
  /** Posts to one of the table's routes as the host, or else as the player. It tells whether that worked. */
  ask(path: string, body?: object): Promise<boolean>;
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
