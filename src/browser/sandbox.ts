/** True on /embed, whose headers give it an origin of its own. It has no storage, and may start no thread or service worker. */
export const isSandboxed = origin === "null";
