import { formatCode } from "../../engine/game/table/code.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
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
