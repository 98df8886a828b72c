import type { Bundles } from "../../ui/page.ts";

/** Nothing may come from another origin or go to one. */
const ownOriginOnly = ({ boot }: Bundles) => [
  "default-src 'none'",
  `script-src 'self' '${boot.hash}'`,
  ...["style", "img", "connect", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
  "form-action 'self'",
  "base-uri 'none'",
];

/** The headers of every page, static or rendered on request. */
export function securityHeaders(bundles: Bundles): Record<string, string> {
  return {
    "Content-Security-Policy": [...ownOriginOnly(bundles), "frame-ancestors 'none'"].join("; "),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
  };
}

/**
 * The policy of /embed, which any site may frame. The sandbox gives it an origin of its own, so the browser itself
 * keeps it from what our other pages have stored. Its links open as ordinary tabs.
 */
export function framedPolicy(bundles: Bundles): string {
  return [
    ...ownOriginOnly(bundles),
    "sandbox allow-scripts allow-forms allow-popups allow-popups-to-escape-sandbox",
  ].join("; ");
}
