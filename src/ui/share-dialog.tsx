import { useRef, useState } from "preact/hooks";
import { Dialog } from "./dialog/dialog.tsx";
import { Icon } from "./icon.tsx";
import { QrCode } from "./qr-code.tsx";
import { canShare, shareOrCopy } from "./share-or-copy.ts";
import { useTexts } from "./site.ts";

interface ShareProps {
  /** It may be relative. */
  address: string;
  title?: string | undefined;
  /** Words that go with the link. */
  text?: string | undefined;
  /** What the sender should know of the link. */
  remark?: string | undefined;
  onClose(): void;
}

/** A link's QR code, and a button for the system's way to share, or else the clipboard. */
export function ShareDialog({ address, title, text, remark, onClose }: ShareProps) {
  const texts = useTexts("share");
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const url = new URL(address, location.href).href;

  async function send(): Promise<void> {
    const way = field.current && (await shareOrCopy({ url, title: document.title, text }, field.current));
    setOutcome(way === "copied" ? texts.copied : way === "selected" ? texts.copyByHand : "");
  }

  return (
    <Dialog title={title ?? texts.shareTitle} onClose={onClose}>
      {remark && <p class="notice">{remark}</p>}
      <QrCode text={url} label={texts.qrCode} />
      <input ref={field} readOnly value={text ? `${text} ${url}` : url} aria-label={texts.link} />
      <button type="button" class="primary" onClick={send}>
        <Icon name="share" />
        {canShare() ? texts.sendLink : texts.copyLink}
      </button>
      <p class="muted" role="status">
        {outcome}
      </p>
    </Dialog>
  );
}
