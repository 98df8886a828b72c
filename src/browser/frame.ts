// What scripts add to the header, which is plain links and a fold without them.
import { stored } from "./storage.ts";

/** The address of the board that this tab last showed on the front page. It lasts as long as the tab. */
const lastBoard = stored("last-board", 1, String, "sessionStorage");

export const noteLastBoard = lastBoard.write;

export function enlivenFrame(): void {
  keepBoardBehindLinks();
  const readers = document.querySelector<HTMLDetailsElement>(".readers");
  const close = () => readers?.removeAttribute("open");
  addEventListener("click", ({ target }) => readers?.contains(target as Node) || close());
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
}

/** The logo and Check lead back to the player's board, not to an empty tray. New is the way to that. */
function keepBoardBehindLinks(): void {
  const address = lastBoard.read();
  for (const link of document.querySelectorAll<HTMLAnchorElement>("header [data-to-front]")) {
    if (address?.startsWith("/b/")) link.href = address;
    link.addEventListener("click", (event) => {
      if (!document.getElementById("front") || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      scrollTo(0, 0);
    });
  }
}
