/** Browsers offer a wake lock over HTTPS only. */
export const canStayAwake = "wakeLock" in navigator;

let isWanted = false;
let lock: WakeLockSentinel | undefined;
let changes = Promise.resolve();

/** Keeps the screen on, or lets it sleep again. */
export function stayAwake(isAwake: boolean): void {
  isWanted = isAwake;
  renew();
}

function renew(): void {
  // A phone that is low on battery refuses, and the game goes on without.
  if (canStayAwake) changes = changes.then(takeOrRelease).catch(() => {});
}

async function takeOrRelease(): Promise<void> {
  const isHeld = lock?.released === false;
  if (isHeld && !isWanted) await lock?.release();
  else if (!isHeld && isWanted && !document.hidden) lock = await navigator.wakeLock.request("screen");
}

// The browser drops the lock whenever the page is hidden, and Safari may give it back only during a tap.
document.addEventListener("visibilitychange", renew);
addEventListener("click", renew, { capture: true });
