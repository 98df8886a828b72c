import type { Child } from "hono/jsx";
import type { PageTexts } from "../texts/en/page.ts";
import { Icon } from "../ui/components/icon.tsx";
import { render } from "./dom.ts";

/** Opens a dialog at the foot of the screen, within reach of a thumb. `update` replaces what it shows. */
export function openSheet(texts: PageTexts, title: Child, content: Child) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "sheet";
  dialog.setAttribute("aria-labelledby", "sheet-title");
  const update = (shown: Child) =>
    render(
      dialog,
      <div>
        <form method="dialog">
          <h2 id="sheet-title">{title}</h2>
          <button type="submit" class="icon quiet" aria-label={texts.close}>
            <Icon name="close" />
          </button>
        </form>
        {shown}
      </div>,
    );
  update(content);
  // The content covers the dialog, so only a tap on the backdrop has the dialog itself as its target.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return { dialog, update };
}
