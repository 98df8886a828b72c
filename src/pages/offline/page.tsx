import { pagePath } from "../../api/address.ts";
import type { Page } from "../../ui/page.ts";

/** What the service worker shows, with no connection, for an address that it has no page for. */
export const offlinePage: Page = {
  name: "offline",
  areas: [],
  blank: ({ frame }) => ({
    title: frame.noConnection,
    description: frame.notKept,
    view: (
      <>
        <h1>{frame.noConnection}</h1>
        <p>{frame.notKept}</p>
        <p>
          <a href={pagePath("front")}>{frame.toFront}</a>
        </p>
      </>
    ),
  }),
};
