import { useState } from "preact/hooks";
import { formatCode } from "../../engine/game/table/code.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { ShareDialog } from "../../ui/dialogs.ts";
import { Icon } from "../../ui/icon.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { useTexts } from "../../ui/site.ts";
import type { SeatedProps } from "./props.ts";

const THIS_DEVICE_ONLY = /^(localhost|127\.|\[::1\])/;

/** The QR code, and the address and code for those who cannot scan it. */
export function Invite({ view: { code }, device: { origin } }: SeatedProps) {
  const texts = useTexts("host");
  const { host } = new URL(origin);
  return (
    <div class="invite">
      <QrCode text={`${origin}/table/${code}`} label={texts.qrCode} />
      <p class="muted">{texts.orEnterAt({ address: `${host}/table` })}</p>
      <p class="code" {...UNTRANSLATED}>
        {formatCode(code)}
      </p>
      {THIS_DEVICE_ONLY.test(host) && <small class="muted">{texts.thisDeviceOnly}</small>}
    </div>
  );
}

export function InviteLinks({ view: { code } }: SeatedProps) {
  const [texts, table, page] = [useTexts("host"), useTexts("table"), useTexts("page")];
  const [isSharing, setSharing] = useState(false);
  return (
    <div class="pair">
      <button type="button" class="quiet" onClick={() => setSharing(true)}>
        <Icon name="share" />
        {page.share}
      </button>
      <a class="button quiet" href={`/table/${code}?tv=1`} target="_blank" rel="noreferrer">
        {table.television}
      </a>
      {isSharing && (
        <ShareDialog address={`/table/${code}`} title={texts.scanToJoin} onClose={() => setSharing(false)} />
      )}
    </div>
  );
}
