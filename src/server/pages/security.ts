import type { Bundles } from "../../ui/page.ts";

/** The headers of every page, static or rendered on request. Nothing may come from another origin or go to one. */
export function securityHeaders({ boot }: Bundles): Record<string, string> {
  const policy = [
    "default-src 'none'",
    `script-src 'self' '${boot.hash}'`,
    ...["style", "img", "connect", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    "Content-Security-Policy": policy.join("; "),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
  };
}
