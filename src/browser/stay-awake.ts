/** Browsers offer a wake lock over HTTPS only. */
export const canStayAwake = "wakeLock" in navigator;

let wanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Keeps the screen on, or lets it sleep again. */
export function stayAwake(awake: boolean): void {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

function renew(): void {
  lock?.then((held) => held?.release());
  // A phone that is low on battery refuses, and the game goes on without.
  lock = wanted && canStayAwake && !document.hidden ? navigator.wakeLock.request().catch(() => undefined) : undefined;
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
