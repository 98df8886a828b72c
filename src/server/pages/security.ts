/** Nothing may come from another origin. */
const OWN_ORIGIN_ONLY = [
  "default-src 'none'",
  ...["script", "style", "img", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
  "form-action 'self'",
  "base-uri 'none'",
];

/** The headers of every page, static or rendered on request. */
export const SECURITY_HEADERS = {
  "Content-Security-Policy": [...OWN_ORIGIN_ONLY, "connect-src 'self'", "frame-ancestors 'none'"].join("; "),
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

/**
 * The policy of /embed, which any site may frame. The sandbox gives it an origin of its own, so the browser itself
 * keeps it from what our other pages have stored. Its links open as ordinary tabs.
 */
export const FRAMED_POLICY = [
  ...OWN_ORIGIN_ONLY,
  // In a sandbox, WebKit matches no fetch to 'self', and a static header cannot know our host.
  "connect-src *",
  "sandbox allow-scripts allow-forms allow-popups allow-popups-to-escape-sandbox",
].join("; ");
