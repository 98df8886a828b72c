import { useEffect } from "preact/hooks";
import { Icon } from "../../../ui/icon.tsx";
import { useTexts } from "../../../ui/site.ts";
import { dismissNews, shownNews, switchRelease } from "./updates.ts";

const DONE_SHOWN_MS = 8_000;

/** Every page keeps what was typed through a reload. */
export function UpdateNotice() {
  const [texts, news] = [useTexts("page"), shownNews.value];
  useEffect(() => {
    const timer = news === "updateDone" ? setTimeout(dismissNews, DONE_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <div aria-live="polite">
      {news && (
        <div class="update notice">
          <p>{texts[news]}</p>
          {news === "updateAvailable" && (
            <button type="button" class="quiet" onClick={switchRelease}>
              {texts.reload}
            </button>
          )}
          <button type="button" class="quiet icon" aria-label={texts.close} onClick={dismissNews}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
