// Keeps the screen lit during play, where the browser can: plain http has no wake locks.

let lock = null;

export function keepAwake(isWanted) {
  if (isWanted) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// The browser drops the lock when the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(false));
