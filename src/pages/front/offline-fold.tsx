import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { useTexts } from "../../ui/site.ts";

/** The browser supplies the panel, whose code comes when the fold is opened. */
export function OfflineFold({ panel }: { panel: ComponentChild }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details id="offline" class="fold needs-script" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="download" />
        {useTexts("front").offline}
      </summary>
      <div class="stack">{isOpen && panel}</div>
    </details>
  );
}
