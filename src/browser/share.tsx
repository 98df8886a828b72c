import { encode } from "uqr";
import type { PageTexts } from "../texts/en/page.ts";
import { Icon } from "../ui/components/icon.tsx";
import { element, onClick } from "./dom.ts";
import { openSheet } from "./sheet.tsx";

/** Opens a sheet with the link's QR code, and a button for the system's share sheet or else the clipboard. */
export function showShare(texts: PageTexts, shared: { url: string; title: string; text?: string }): void {
  const url = new URL(shared.url, location.href).href;
  const canShare = "share" in navigator;
  const content = (
    <>
      <QrCode text={url} label={texts.qrCode} />
      <input readonly value={url} aria-label={texts.link} />
      <button type="button" class="primary" data-send="">
        <Icon name="share" />
        {canShare ? texts.sendLink : texts.copyLink}
      </button>
      <p class="muted" role="status" />
    </>
  );
  const { dialog } = openSheet(texts, texts.shareTitle, content);

  onClick(dialog, "[data-send]", async () => {
    try {
      if (canShare) return await navigator.share({ ...shared, url });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
    const isCopied = await copy(element("input", HTMLInputElement, dialog));
    element("[role=status]", HTMLElement, dialog).textContent = isCopied ? texts.copied : texts.copyByHand;
  });
}

async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP only the old way is there.
    field.select();
    return document.execCommand("copy");
  }
}

function QrCode({ text, label }: { text: string; label: string }) {
  const { size, data } = encode(text, { border: 4, boostEcc: true });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}
