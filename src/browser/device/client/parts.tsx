// The parts that pages show of offline use. Their code comes when they are first shown.
import { lazy } from "../../../ui/lazy.tsx";
import { updateNews } from "../../updates/page/updates.ts";

export const OfflinePanel = lazy(async () => (await import("./panel.tsx")).OfflinePanel, "offline");

const UpdateNotice = lazy(async () => (await import("../../updates/page/notice.tsx")).UpdateNotice, "offline");

export function Updates() {
  const news = updateNews.value;
  return <div aria-live="polite">{news && <UpdateNotice news={news} />}</div>;
}
