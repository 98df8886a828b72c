import type { PageTexts } from "../../../texts/en/page.ts";
import { element, onClick, render } from "../../dom.ts";
import { keepOffline } from "../../offline.ts";

/** Keeps the chosen language offline and says so, or under Save-Data offers to. Call the result when it changes. */
export function offlinePanel(texts: PageTexts, lang: () => string): () => void {
  const panel = element("#offline", HTMLElement);

  async function keep(requested: boolean): Promise<void> {
    const wanted = lang();
    render(panel, requested && <p class="muted">{texts.loading}</p>);
    const state = await keepOffline(wanted, { requested });
    if (wanted !== lang()) return;
    if (state === "ready") render(panel, <p class="muted">{texts.readyOffline}</p>);
    else if (state === "on-request" || requested) render(panel, <button type="button">{texts.keepOffline}</button>);
  }

  onClick(panel, "button", () => keep(true));
  addEventListener("online", () => keep(false));
  return () => keep(false);
}
