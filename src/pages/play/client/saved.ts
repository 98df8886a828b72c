import { lateChecked } from "../../../browser/late-checked.ts";
import { savedBoards } from "../../../browser/met-boards.ts";
import { stored } from "../../../browser/storage.ts";
import { RECORDS_VERSION } from "../../../engine/game/solo/records.ts";

const revivers = () => import("./revive.ts");

/** The fields of /play's state that are in the browser's storage. A first visit has nothing to check, and loads no schema. */
export async function openSaved() {
  const [settings, game, records, rivals] = await Promise.all([
    lateChecked("play-settings", 1, async () => (await revivers()).reviveSettings),
    lateChecked("round", 3, async () => (await revivers()).reviveGame),
    lateChecked("records", RECORDS_VERSION, async () => (await revivers()).reviveRecords),
    lateChecked("rivals", 1, async () => (await revivers()).reviveRivals),
  ]);
  const name = stored("play-name", 1, (data) => (typeof data === "string" ? data : undefined));
  return { settings, game, records, rivals, name, metBoards: savedBoards };
}

export type Saved = Awaited<ReturnType<typeof openSaved>>;
