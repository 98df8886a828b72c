import { useRef, useState } from "preact/hooks";
import { type Invitation, invitationAddress } from "../api/invitation.ts";
import { copyText } from "./share-or-copy.ts";
import { useTexts } from "./site.ts";

/** The HTML that puts a round in another site's page. The height holds a 6×6 board and its words. */
function embedSnippet(invitation: Invitation): string {
  const address = new URL(invitationAddress("embed", invitation), location.href).href;
  const size = 'width="420" height="640" style="border:0;max-width:100%"';
  return `<iframe src="${address.replaceAll("&", "&amp;")}" title="Boggle Buddy" ${size} loading="lazy"></iframe>`;
}

/** A fold with that HTML and a button to copy it. It needs the `share` texts and a browser. */
export function EmbedSnippet({ invitation }: { invitation: Invitation }) {
  const texts = useTexts("share");
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("");

  async function copy(): Promise<void> {
    const way = field.current && (await copyText(field.current));
    setOutcome(way === "copied" ? texts.codeCopied : texts.copyCodeByHand);
  }
  return (
    <details class="fold embed-snippet">
      <summary>{texts.embed}</summary>
      <div class="stack">
        <textarea ref={field} readOnly rows={4} value={embedSnippet(invitation)} aria-label={texts.embedCode} />
        <button type="button" onClick={copy}>
          {texts.copyCode}
        </button>
        <p class="muted" role="status">
          {outcome || texts.embedNote}
        </p>
      </div>
    </details>
  );
}
