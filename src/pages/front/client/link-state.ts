import type { BrowserSite } from "../../../browser/mount.tsx";
import { openLink } from "../link.ts";
import type { FrontState } from "../state.ts";

/** The state of this page's address, for when the service worker has answered a board's link with the front page. */
export async function stateOfLink({ dictionaries, services }: BrowserSite): Promise<FrontState> {
  const query = new URLSearchParams(location.search);
  return openLink(boardInPath() || (query.get("board") ?? ""), query, dictionaries, await services.loadTexts("engine"))
    .state;
}

function boardInPath(): string {
  const written = location.pathname.slice("/b/".length);
  try {
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}
