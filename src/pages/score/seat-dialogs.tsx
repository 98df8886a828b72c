import type { Seat } from "../../engine/game/table/table.ts";
import type { PlayerView } from "../../engine/game/table/view.ts";
import { Dialog } from "../../ui/dialog/dialog.tsx";
import { Confirm } from "../../ui/game/confirm.tsx";
import { SeatFields } from "../../ui/game/seat-fields.tsx";
import { useTexts } from "../../ui/site.ts";
import type { GameProps } from "./props.ts";
import { shownRound } from "./sheet.ts";

export function RemovalQuestion({ name, ...answers }: { name: string; onYes(): void; onClose(): void }) {
  const [texts, page] = [useTexts("score"), useTexts("page")];
  return <Confirm question={texts.askRemove({ name })} detail={texts.removalClears} yes={page.remove} {...answers} />;
}

interface PartDialogProps extends GameProps {
  seat: PlayerView;
  part: Pick<Seat, "lang" | "team" | "min" | "bonus">;
  onClose(): void;
}

/** A player's language, team and head start in the shown round. */
export function PartDialog({ state, game, dispatch, seat: { player, name }, part, onClose }: PartDialogProps) {
  const { terms } = shownRound(state.kept.sheet);
  return (
    <Dialog title={useTexts("score").settingsOf({ name })} onClose={onClose}>
      <SeatFields
        seat={part}
        settings={{ ...game.settings, ...terms }}
        onChange={(changes) =>
          // A player of the table's language follows it when it changes.
          dispatch({ type: "set-part", player, changes: changes.lang === terms.lang ? { lang: null } : changes })
        }
      />
    </Dialog>
  );
}
