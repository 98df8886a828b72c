import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Invitation } from "../api/invitation.ts";
import { Dialog } from "./dialog/dialog.tsx";
import { EmbedSnippet } from "./embed-snippet.tsx";
import { Icon } from "./icon.tsx";
import { QrCode } from "./qr-code.tsx";
import { canShare, shareOrCopy } from "./share-or-copy.ts";
import { type PicturedBoard, SharePicture } from "./share-picture.tsx";
import { useTexts } from "./site.ts";

/** No phone reads a denser code from another's screen. */
const MAX_QR_CHARACTERS = 1500;

interface ShareProps {
  /** It may be relative. */
  address: string;
  title?: string | undefined;
  /** Words that go with the link. */
  text?: string | undefined;
  /** What the sender should know of the link. */
  remark?: string | undefined;
  /** Offers this board's picture. Leave it out where the link hides the letters. */
  picture?: PicturedBoard | undefined;
  /** Offers this round for another site's page. */
  embed?: Invitation | undefined;
  /** Fields that change the link. */
  children?: ComponentChildren;
  onClose(): void;
}

/** A link's QR code, and a button for the system's way to share, or else the clipboard. */
export function ShareDialog({ address, title, text, remark, picture, embed, children, onClose }: ShareProps) {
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
      {children}
      {url.length <= MAX_QR_CHARACTERS ? (
        <QrCode text={url} label={texts.qrCode} />
      ) : (
        <p class="muted">{texts.tooLongForQr}</p>
      )}
      <input ref={field} readOnly value={text ? `${text} ${url}` : url} aria-label={texts.link} />
      <button type="button" class="primary" onClick={send}>
        <Icon name="share" />
        {canShare() ? texts.sendLink : texts.copyLink}
      </button>
      <p class="muted" role="status">
        {outcome}
      </p>
      {picture && <SharePicture {...picture} />}
      {embed && <EmbedSnippet invitation={embed} />}
    </Dialog>
  );
}
