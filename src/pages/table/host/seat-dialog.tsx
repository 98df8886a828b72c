import { useState } from "preact/hooks";
import type { FieldsOf } from "../../../api/tables/moves.ts";
import type { PlayerView } from "../../../engine/game/table/view.ts";
import { Dialog } from "../../../ui/dialog/dialog.tsx";
import { ShareDialog } from "../../../ui/dialogs.ts";
import { Confirm } from "../../../ui/game/confirm.tsx";
import { SeatFields } from "../../../ui/game/seat-fields.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { Switch } from "../../../ui/options.tsx";
import { useTexts } from "../../../ui/site.ts";
import { NameForm } from "../name-form.tsx";
import type { SeatedProps } from "../props.ts";
import { seatAddress } from "../seat-link.ts";

interface SeatProps extends SeatedProps {
  seat: PlayerView;
}

export function SeatDialog({ onClose, ...props }: SeatProps & { onClose(): void }) {
  const { state, view, device, seat } = props;
  const texts = useTexts("host");
  const change = (changes: Omit<FieldsOf<"/players/{player}">, "player">) =>
    device.ask("/players/{player}", { player: seat.player, ...changes });
  return (
    <Dialog title={seat.name} onClose={onClose}>
      <NameForm label={texts.name} action={texts.rename} name={seat.name} onName={(name) => change({ name })} />
      <div role="alert">{state.problem && <Problem message={state.problem} />}</div>
      <SeatFields seat={seat} settings={view.settings} onChange={change} />
      <Switch name="nudges" label={texts.getsNudges} isOn={seat.nudges} onChange={(nudges) => change({ nudges })} />
      <Switch label={texts.writesOnPaper} isOn={seat.paper} onChange={(paper) => change({ paper })} />
      <div class="pair">
        <PassSeat {...props} />
        <RemoveSeat {...props} />
      </div>
    </Dialog>
  );
}

function PassSeat({ view, device, seat: { player, name } }: SeatProps) {
  const texts = useTexts("host");
  const [isAsking, setAsking] = useState(false);
  const [address, setAddress] = useState<string | undefined>(undefined);

  async function pass(): Promise<void> {
    const passed = await device.ask("/players/{player}/pass", { player });
    setAddress(passed && seatAddress(view.code, passed));
  }

  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        <Icon name="phone" />
        {texts.newPhone}
      </button>
      {isAsking && (
        <Confirm
          question={texts.newPhone}
          detail={texts.oldPhoneStops({ name })}
          yes={texts.showCode}
          onYes={pass}
          onClose={() => setAsking(false)}
        />
      )}
      {address && (
        <ShareDialog
          address={address}
          title={texts.newPhone}
          remark={texts.scanForSeat({ name })}
          onClose={() => setAddress(undefined)}
        />
      )}
    </>
  );
}

function RemoveSeat({ device, seat: { player, name } }: SeatProps) {
  const [texts, page] = [useTexts("host"), useTexts("page")];
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        {texts.removeFromTable}
      </button>
      {isAsking && (
        <Confirm
          question={texts.removeFromTable}
          detail={texts.removalLasts({ name })}
          yes={page.remove}
          onYes={() => device.ask("/players/{player}/remove", { player })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
