import { lateChecked } from "../../../browser/late-checked.ts";

const revivers = () => import("./revive.ts");

/** What /play keeps in the browser's storage. */
export async function openSaved() {
  const [settings, game, records] = await Promise.all([
    lateChecked("play-settings", 1, async () => (await revivers()).reviveSettings),
    lateChecked("round", 2, async () => (await revivers()).reviveGame),
    lateChecked("records", 2, async () => (await revivers()).reviveRecords),
  ]);
  return { settings, game, records };
}

export type Saved = Awaited<ReturnType<typeof openSaved>>;
