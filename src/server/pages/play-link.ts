import type { Invitation } from "../../api/invitation.ts";
import { readInvitation } from "../../api/read-invitation.ts";
import { playPage, previewOf } from "../../pages/play/page.tsx";
import { Refusal } from "../../refusal.ts";
import { firstReader } from "../../texts/readers.ts";
import type { AppContext } from "../env.ts";
import { hiddenPreview } from "../image/preview.ts";
import { BUNDLES } from "./bundles.generated.ts";
import { renderPage, serverSite } from "./render.tsx";
import { PAGE_HEADERS, siteOf } from "./respond-with-page.tsx";

/** /game is /play with a link's game in its title, for a messenger's preview. */
export function playLinkPage(c: AppContext): Response {
  const invitation = invitationIn(c);
  // A messenger seldom says what language it reads. The board's is then the best guess.
  const guessed = c.req.header("Accept-Language") ? undefined : firstReader([c.req.query("ui"), invitation?.lang]);
  const site = guessed ? serverSite(c.env.store.catalog, guessed, false) : siteOf(c);
  const side = invitation?.size ?? 4;
  const page = {
    ...playPage.blank(site.texts, site.reader),
    ...(invitation && previewOf(site.texts, invitation, site.dictionaries[invitation.lang]?.name ?? invitation.lang)),
    image: hiddenPreview(c, invitation?.board ?? { rows: side, columns: side }),
    page: playPage.name,
    bundles: BUNDLES,
  };
  return c.html(renderPage(site, page), 200, PAGE_HEADERS);
}

/** A faulty link gets the plain page, whose script names the fault. */
function invitationIn(c: AppContext): Invitation | undefined {
  try {
    return readInvitation(new URL(c.req.url).search, (lang) => Object.hasOwn(c.env.store.catalog.dictionaries, lang));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
