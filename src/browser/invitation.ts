import type { Invitation } from "../api/invitation.ts";
import { isListed } from "./catalog.ts";
import { explain } from "./explain.ts";
import type { BrowserSite } from "./mount.tsx";

/**
 * What the page's address invites to, or what is wrong with it. Only an address with a query loads the board parser and
 * the dice. With `mayRoll`, one that names no board invites to a roll.
 */
export async function openInvitation(
  site: BrowserSite,
  { mayRoll = false } = {},
): Promise<{ invitation?: Invitation | undefined; problem?: string }> {
  if (!location.search) return {};
  try {
    const { readInvitation, readTerms } = await import("../api/read-invitation.ts");
    return { invitation: (mayRoll ? readTerms : readInvitation)(location.search, isListed) };
  } catch (error) {
    return { problem: await explain(site, error) };
  }
}
