/** Nothing may come from another origin. */
const ownOriginOnly = (inlined: Readonly<Record<string, string>> = {}) => [
  "default-src 'none'",
  ...["script", "style", "img", "manifest", "worker"].map((kind) => `${kind}-src 'self' ${inlined[kind] ?? ""}`.trim()),
  "form-action 'self'",
  "base-uri 'none'",
];

/** `inlined` has, by kind, the hash of the one script and the one style that the page may hold itself. */
export const pagePolicy = (inlined?: Readonly<Record<string, string>>): string =>
  [...ownOriginOnly(inlined), "connect-src 'self'", "frame-ancestors 'none'"].join("; ");

/** The headers of every page, static or rendered on request. */
export const SECURITY_HEADERS = {
  "Content-Security-Policy": pagePolicy(),
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

/**
 * The policy of /embed, which any site may frame. The sandbox gives it an origin of its own, so the browser itself
 * keeps it from what our other pages have stored. Its links open as ordinary tabs.
 */
export const FRAMED_POLICY = [
  ...ownOriginOnly(),
  // In a sandbox, WebKit matches no fetch to 'self', and a static header cannot know our host.
  "connect-src *",
  "sandbox allow-scripts allow-forms allow-popups allow-popups-to-escape-sandbox",
].join("; ");
