import { useEffect } from "preact/hooks";
import { Icon } from "../../../ui/icon.tsx";
import { useTexts } from "../../../ui/site.ts";
import { dismissNews, type UpdateNews } from "./updates.ts";

const DONE_SHOWN_MS = 8_000;

/** Every page keeps what was typed through a reload. */
export function UpdateNotice({ news }: { news: UpdateNews }) {
  const [shared, texts] = [useTexts("page"), useTexts("offline")];
  useEffect(() => {
    const timer = news === "done" ? setTimeout(dismissNews, DONE_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <div class="update notice">
      <p>{news === "done" ? texts.updateDone : texts.updateAvailable}</p>
      {news === "available" && (
        <button type="button" class="quiet" onClick={() => location.reload()}>
          {texts.reload}
        </button>
      )}
      <button type="button" class="quiet icon" aria-label={shared.close} onClick={dismissNews}>
        <Icon name="close" />
      </button>
    </div>
  );
}
