// Keeps the screen on during play. Wake locks need https.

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
